// What a player chooses for themselves: name, emblem and handicap.
import { useState } from "preact/hooks";
import { settings } from "../../device/settings";
import type { SetEmblem } from "../../protocol/messages";
import { ownPerson, peopleAt } from "../../rules/pairs";
import { isBetweenMatches } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { IconButton } from "../../ui/button";
import { Emblem } from "../../widgets/emblem";
import { Handicap } from "./handicap/handicap";
import { NameEditor } from "./name-editor";
import * as css from "./own-seat.module.css";
import { t } from "./words";

/** One, or with two people at this device, one each. */
export function OwnSeats(at: AtTable) {
  const view = at.second?.view.value;
  return (
    <>
      <OwnSeat {...at} />
      {at.second && view && (
        <OwnSeat {...at} session={at.second} view={{ ...view, is_host: false }} />
      )}
    </>
  );
}

function OwnSeat(at: AtTable) {
  const { session, view, second } = at;
  const [isRenaming, setRenaming] = useState(false);
  const [own, seat] = [ownPerson(view), view.seats[view.seat ?? -1]];
  if (!own || !seat) return null;
  const people = view.seats.flatMap(peopleAt);
  const rename = (name?: string) => {
    setRenaming(false);
    if (!name) return;
    (session === second ? settings.secondName : settings.name).value = name;
    session.send({ type: "rename", name, unique: true });
  };

  const choose = (emblem: SetEmblem["emblem"]) => () => {
    if (session !== second) settings.emblem.value = emblem;
    session.send({ type: "set_emblem", emblem });
  };
  return (
    <section class={`panel ${css.ownSeat}`}>
      {isRenaming ? (
        <NameEditor label={t().yourName} name={own.name} done={rename} />
      ) : (
        <div class="title-row">
          <h2>{second ? <bdi>{own.name}</bdi> : t().ownSeat}</h2>
          {isBetweenMatches(view) && (
            <IconButton icon="pencil" action="rename" onClick={() => setRenaming(true)}>
              {t().rename}
            </IconButton>
          )}
        </div>
      )}
      <div class={css.emblems}>
        {(Object.keys(t().emblems) as SetEmblem["emblem"][]).map((name) => (
          <button
            key={name}
            type="button"
            data-action={`emblem-${name}`}
            aria-label={t().emblems[name]}
            aria-pressed={name === own.emblem}
            disabled={name !== own.emblem && people.some((each) => each.emblem === name)}
            onClick={choose(name)}
          >
            <Emblem name={name} back={seat.back} />
          </button>
        ))}
      </div>
      {isBetweenMatches(view) && <Handicap {...at} seat={view.seat ?? -1} />}
    </section>
  );
}
