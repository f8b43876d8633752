// The lobby's table, with everyone round it.
import { useEffect, useState } from "preact/hooks";
import type { SeatView, View } from "../../protocol/messages";
import { emblemsOf } from "../../rules/pairs";
import { placesAt } from "../../rules/terms";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { useRouting } from "../../ui/routing";
import { Who } from "../../ui/who";
import { Emblems } from "../../widgets/emblem";
import { HouseRulesButton } from "../../widgets/house-rules-button";
import { Reaction } from "../../widgets/reactions";
import { Swatch } from "../../widgets/swatch";
import * as css from "./round-table.module.css";
import { addBot, tagsOf } from "./seats";
import { TableName } from "./table-name";
import { t } from "./words";

const SeatDialog = lazy(() => import("./players/seat-row"), "SeatDialog");

const placeClass = ({ rules }: View, seat: number) =>
  seat < placesAt(rules) / 2 ? `${css.place} ${css.above}` : css.place;

export function RoundTable(at: AtTable) {
  const { view } = at;
  const routing = useRouting();
  const [chosen, setChosen] = useState<number | null>(null);
  const choose = (player: number | null) => () => setChosen(player);
  const seat = view.seats.findIndex(({ player }) => player === chosen);
  const each = view.is_host && view.seats[seat];
  // Or it would open again when that player comes back.
  useEffect(() => {
    if (!each) setChosen(null);
  }, [!each]);
  const free = Array.from({ length: placesAt(view.rules) - view.seats.length }, (_, n) => n);
  return (
    <div class={css.round} style={`--columns:${placesAt(view.rules) / 2}`}>
      <div class={css.cloth}>
        <TableName {...at} />
        <p>{t().goal(view.rules)}</p>
        <HouseRulesButton kind="quiet" view={view} />
      </div>
      <ul class={css.places}>
        {view.seats.map((each, seat) => (
          <Place key={each.player} {...at} each={each} seat={seat} open={choose(each.player)} />
        ))}
        {free.map((n) => (
          <li key={`free ${n}`} class={`${placeClass(view, view.seats.length + n)} ${css.free}`}>
            {view.is_host && n === 0 ? (
              <button type="button" data-action="add-bot" onClick={() => addBot(at)}>
                <span class={css.plate}>
                  <Icon name="plus" />
                </span>
                <b>{t().addBot}</b>
              </button>
            ) : (
              <div>
                <span class={css.plate} />
                <small>{t().freeSeat}</small>
              </div>
            )}
          </li>
        ))}
      </ul>
      {view.is_host && !free.length && view.seats.some(({ away }) => away) && (
        <Button kind="quiet" icon="people" onClick={() => routing.open("players")}>
          {t().manage}
        </Button>
      )}
      {each && <SeatDialog {...at} each={each} seat={seat} close={choose(null)} />}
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
      <span class={css.plate}>
        <Swatch back={each.back} />
        <Emblems {...emblemsOf(each)} />
        {(isReady || mayOpen) && <Icon name={isReady ? "tick" : "pencil"} />}
        <Reaction of={at.reactions} seat={seat} />
      </span>
      <Who name={each.name} facts={[...tagsOf(at, each, seat), isReady && t().ready.isReady]} />
    </>
  );
  return (
    <li
      class={`${placeClass(at.view, seat)} ${isReady ? css.saidReady : ""} ${each.away ? css.isAway : ""}`}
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
