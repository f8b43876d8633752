import { hasServer } from "../../../device/site";
import type { AtTable } from "../../../session/at-table";
import { takesFriends } from "../../../session/at-table";
import { Switch } from "../../../ui/fields";
import { t } from "./words";

export function Switches(at: AtTable) {
  const { session, view } = at;
  const bots = view.seats.filter(({ bot }) => bot).length;
  const isForFriends = takesFriends(at);
  const switches = [
    ["even_match", t().evenMatch, bots],
    ["pause_on_drop", t().pauseOnDrop, isForFriends && view.seats.length - bots > 1],
    ["take_turns", t().takeTurns, isForFriends],
    ["locked", t().locked, isForFriends],
    ["listed", t().listed, isForFriends && hasServer],
  ] as const;
  return (
    <>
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
      {isForFriends && hasServer && <p class="small">{t().listedWhy}</p>}
    </>
  );
}
