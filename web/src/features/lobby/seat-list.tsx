// Who is at the table, with the host's controls.
import { t } from "../../i18n";
import { placesAt } from "../../rules/terms";
import { absentees, isBetweenMatches } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { OthersList } from "./others-list";
import { SeatRow } from "./seat-row";

const FIRST_LEVEL = 2;

export function addBot({ session, view }: AtTable): void {
  const level = view.seats.filter(({ bot }) => bot).at(-1)?.level ?? FIRST_LEVEL;
  session.send({ type: "add_bot", level });
}

export function SeatList(at: AtTable) {
  const { view } = at;
  const isBetweenHands = view.phase !== "playing" && view.phase !== "paused";
  const hasRoom =
    view.seats.length < placesAt(view.rules) ||
    (isBetweenMatches(view) && absentees(view).length > 0);
  return (
    <>
      <ul class="seat-list">
        {view.seats.map((each, seat) => (
          <SeatRow key={each.player} {...at} each={each} seat={seat} />
        ))}
        {hasRoom && isBetweenHands && (
          <li class="free">
            <span class="swatch" />
            <span class="who">{t().lobby.free}</span>
            {view.is_host && (
              <Button icon="plus" action="add-bot" onClick={() => addBot(at)}>
                {t().lobby.addBot}
              </Button>
            )}
          </li>
        )}
      </ul>
      <OthersList {...at} />
      {view.listed && <p class="small is-listed">{t().lobby.isListed}</p>}
    </>
  );
}
