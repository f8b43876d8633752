import { t } from "../../i18n";
import type { AtTable } from "../../session/at-table";
import { Switch } from "../../ui/fields";

/** How the host likes the table run. They are rarely changed, so they fold away. */
export function TableSettings({ session, view, invitation }: AtTable) {
  const words = t().lobby;
  const bots = view.seats.filter(({ bot }) => bot).length;
  if (!view.is_host) return view.even_match && bots ? <p class="small">{words.evenMatch}</p> : null;
  const switches = [
    ["even_match", words.evenMatch, bots],
    ["pause_on_drop", words.pauseOnDrop, view.seats.length - bots > 1],
    ["listed", words.listed, invitation && !view.deal],
    ["locked", words.locked, invitation && !view.deal],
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
    </details>
  );
}
