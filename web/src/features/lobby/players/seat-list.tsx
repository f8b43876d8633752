// Who is at the table, with the host's controls.
import { placesAt } from "../../../rules/terms";
import { absentees, isBetweenMatches } from "../../../rules/view";
import type { AtTable } from "../../../session/at-table";
import { Button } from "../../../ui/button";
import { Swatch } from "../../../widgets/swatch";
import { addBot } from "../seats";
import { OthersList } from "./others-list";
import { SeatRow } from "./seat-row";
import * as css from "./seats.module.css";
import { t } from "./words";

export function SeatList(at: AtTable) {
  const { view } = at;
  const isBetweenHands = view.phase !== "playing" && view.phase !== "paused";
  const hasRoom =
    view.seats.length < placesAt(view.rules) ||
    (isBetweenMatches(view) && absentees(view).length > 0);
  return (
    <>
      <ul class="item-list">
        {view.seats.map((each, seat) => (
          <SeatRow key={each.player} {...at} each={each} seat={seat} />
        ))}
        {hasRoom && isBetweenHands && (
          <li class={css.freeSeat}>
            <Swatch />
            <span class="who">{t().freeSeat}</span>
            {view.is_host && (
              <Button icon="plus" action="add-bot" onClick={() => addBot(at)}>
                {t().addBot}
              </Button>
            )}
          </li>
        )}
      </ul>
      <OthersList {...at} />
      {view.listed && (
        <p class="small" data-is-listed>
          {t().isListed}
        </p>
      )}
    </>
  );
}
