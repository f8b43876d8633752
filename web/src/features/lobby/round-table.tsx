// The lobby's table, with everyone round it.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { SeatView, View } from "../../protocol/messages";
import { placesAt } from "../../rules/terms";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { ComfortChoice } from "../../ui/comfort-choice";
import { Dialog } from "../../ui/dialog";
import { Emblem } from "../../ui/emblem";
import { HouseRulesButton } from "../../ui/house-rules-button";
import { Icon } from "../../ui/icon";
import { Reaction } from "../../ui/reactions";
import { useRouting } from "../../ui/routing";
import { Swatch } from "../../ui/swatch";
import { addBot } from "./seat-list";
import { SeatRow, tagsOf } from "./seat-row";
import { TableName } from "./table-name";

const placeClass = ({ rules }: View, seat: number) =>
  seat < placesAt(rules) / 2 ? "place above" : "place";

export function RoundTable(at: AtTable) {
  const { session, view } = at;
  const [routing, words] = [useRouting(), t().lobby];
  const chosen = useSignal<number | null>(null);
  const choose = (player: number | null) => () => {
    chosen.value = player;
  };
  const seat = view.seats.findIndex(({ player }) => player === chosen.value);
  const each = view.is_host && view.seats[seat];
  // Or it would open again when that player comes back.
  useEffect(() => {
    if (!each) chosen.value = null;
  }, [!each]);
  const free = Array.from({ length: placesAt(view.rules) - view.seats.length }, (_, n) => n);
  return (
    <div class="round" style={`--columns:${placesAt(view.rules) / 2}`}>
      <div class="cloth">
        <TableName {...at} />
        <p>{words.goal(view.rules)}</p>
        <HouseRulesButton view={view} />
      </div>
      <ul class="places">
        {view.seats.map((each, seat) => (
          <Place key={each.player} {...at} each={each} seat={seat} open={choose(each.player)} />
        ))}
        {free.map((n) => (
          <li key={`free ${n}`} class={`${placeClass(view, view.seats.length + n)} free`}>
            {view.is_host && n === 0 ? (
              <button type="button" data-action="add-bot" onClick={() => addBot(at)}>
                <span class="plate">
                  <Icon name="plus" />
                </span>
                <b>{words.addBot}</b>
              </button>
            ) : (
              <div>
                <span class="plate" />
                <small>{words.free}</small>
              </div>
            )}
          </li>
        ))}
      </ul>
      {view.is_host && !free.length && view.seats.some(({ away }) => away) && (
        <Button kind="quiet" icon="people" onClick={() => routing.open("players")}>
          {t().table.manage}
        </Button>
      )}
      {each && (
        <Dialog title={words.seat} close={choose(null)}>
          <ul class="seat-list">
            <SeatRow {...at} each={each} seat={seat} />
          </ul>
          {each.bot ? (
            <p>{words.characters[each.emblem]}</p>
          ) : (
            <ComfortChoice
              comfort={each.comfort}
              choose={(comfort) =>
                session.send({ type: "set_comfort", comfort, player: each.player })
              }
            />
          )}
        </Dialog>
      )}
    </div>
  );
}

function Place({
  each,
  seat,
  open,
  ...at
}: AtTable & { each: SeatView; seat: number; open: () => void }) {
  const isReady = !each.bot && each.ready;
  const mayOpen = at.view.is_host && seat !== at.view.seat;
  const shown = (
    <>
      <span class="plate">
        <Swatch back={each.back} />
        <Emblem name={each.emblem} back={each.back} />
        {(isReady || mayOpen) && <Icon name={isReady ? "tick" : "pencil"} />}
        <Reaction of={at.reactions} seat={seat} />
      </span>
      <span class="who">
        <bdi>{each.name}</bdi>
        <small>
          {[...tagsOf(at, each, seat), isReady && t().ready.isReady].filter(Boolean).join(" · ")}
        </small>
      </span>
    </>
  );
  return (
    <li
      class={`${placeClass(at.view, seat)}${isReady ? " said-ready" : ""}${each.away ? " is-away" : ""}`}
    >
      {mayOpen ? (
        <button type="button" data-action="seat" onClick={open}>
          {shown}
        </button>
      ) : (
        <div>{shown}</div>
      )}
    </li>
  );
}
