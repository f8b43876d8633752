// What a player chooses for themselves: name, emblem and a kinder seat.
import { useSignal } from "@preact/signals";
import { settings } from "../../device/settings";
import { t } from "../../i18n";
import type { SetEmblem } from "../../protocol/messages";
import { isBetweenMatches } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { IconButton } from "../../ui/button";
import { ComfortChoice } from "../../ui/comfort-choice";
import { Emblem } from "../../ui/emblem";
import { NameEditor } from "../../ui/name-editor";

export function OwnSeat({ session, view }: AtTable) {
  const isRenaming = useSignal(false);
  const [own, words] = [view.seats[view.seat ?? -1], t().lobby];
  if (!own) return null;
  const rename = (name?: string) => {
    isRenaming.value = false;
    if (!name) return;
    settings.name.value = name;
    session.send({ type: "rename", name, unique: true });
  };
  const startRenaming = () => {
    isRenaming.value = true;
  };
  const choose = (emblem: SetEmblem["emblem"]) => () => {
    settings.emblem.value = emblem;
    session.send({ type: "set_emblem", emblem });
  };
  return (
    <section class="panel own-seat">
      {isRenaming.value ? (
        <NameEditor label={t().invitation.name} name={own.name} done={rename} />
      ) : (
        <div class="table-name">
          <h2>{words.ownSeat}</h2>
          {isBetweenMatches(view) && (
            <IconButton icon="pencil" action="rename" onClick={startRenaming}>
              {words.rename}
            </IconButton>
          )}
        </div>
      )}
      {isBetweenMatches(view) && (
        <ComfortChoice
          comfort={own.comfort}
          choose={(comfort) => session.send({ type: "set_comfort", comfort })}
        />
      )}
      <div class="emblems">
        {(Object.keys(words.emblems) as SetEmblem["emblem"][]).map((name) => (
          <button
            key={name}
            type="button"
            data-action={`emblem-${name}`}
            aria-label={words.emblems[name]}
            aria-pressed={name === own.emblem}
            disabled={view.seats.some((each) => each !== own && each.emblem === name)}
            onClick={choose(name)}
          >
            <Emblem name={name} back={own.back} />
          </button>
        ))}
      </div>
    </section>
  );
}
