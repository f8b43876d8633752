import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/fields";
import { useRouting } from "../../ui/routing";

/** How the host likes the table run. They are rarely changed, so they fold away. */
export function TableSettings({ session, view, invitation }: AtTable) {
  const words = t().lobby;
  const bots = view.seats.filter(({ bot }) => bot).length;
  const [routing, takesFriends] = [useRouting(), !!invitation && !view.deal];
  const members = takesFriends && (
    <Button kind="quiet" icon="people" action="members" onClick={() => routing.open("members")}>
      {t().titles.members}
    </Button>
  );
  if (!view.is_host) {
    return (
      <>
        {view.even_match && bots > 0 && <p class="small">{words.evenMatch}</p>}
        {view.members.some(({ guest }) => guest) && members}
      </>
    );
  }
  const switches = [
    ["even_match", words.evenMatch, bots],
    ["pause_on_drop", words.pauseOnDrop, view.seats.length - bots > 1],
    ["locked", words.locked, takesFriends],
    ["listed", words.listed, takesFriends],
  ] as const;
  return (
    <details class="table-settings">
      <summary>{words.settings}</summary>
      {switches.map(
        ([name, label, applies]) =>
          !!applies && (
            <Switch
              key={name}
              name={name}
              label={label}
              on={view[name]}
              change={(on) => session.send({ type: "configure", [name]: on })}
            />
          ),
      )}
      {takesFriends && <p class="small">{words.listedWhy}</p>}
      {members}
    </details>
  );
}
