import { hasServer } from "../../../device/site";
import type { AtTable } from "../../../session/at-table";
import { Switch } from "../../../ui/fields";
import { t } from "./words";

export function Switches({ session, view, invitation }: AtTable) {
  const bots = view.seats.filter(({ bot }) => bot).length;
  const takesFriends = !!invitation && !view.deal;
  const switches = [
    ["even_match", t().evenMatch, bots],
    ["pause_on_drop", t().pauseOnDrop, takesFriends && view.seats.length - bots > 1],
    ["take_turns", t().takeTurns, takesFriends],
    ["locked", t().locked, takesFriends],
    ["listed", t().listed, takesFriends && hasServer],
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
      {takesFriends && hasServer && <p class="small">{t().listedWhy}</p>}
    </>
  );
}
