import { hasServer } from "../../device/site";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/fields";
import * as css from "./lobby.module.css";
import { t } from "./words";

/** How the host likes the table run. They are rarely changed, so they fold away. */
export function TableSettings({ session, view, invitation }: AtTable) {
  const bots = view.seats.filter(({ bot }) => bot).length;
  const takesFriends = !!invitation && !view.deal;
  const members = takesFriends && (
    <Button kind="quiet" icon="people" opens="members">
      {t().members}
    </Button>
  );
  if (!view.is_host) {
    return (
      <>
        {view.even_match && bots > 0 && <p class="small">{t().evenMatch}</p>}
        {view.members.some(({ guest }) => guest) && members}
      </>
    );
  }
  const switches = [
    ["even_match", t().evenMatch, bots],
    ["pause_on_drop", t().pauseOnDrop, takesFriends && view.seats.length - bots > 1],
    ["take_turns", t().takeTurns, takesFriends],
    ["locked", t().locked, takesFriends],
    ["listed", t().listed, takesFriends && hasServer],
  ] as const;
  return (
    <details class={css.tableSettings}>
      <summary>{t().tableSettings}</summary>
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
      {takesFriends && hasServer && <p class="small">{t().listedWhy}</p>}
      {members}
    </details>
  );
}
