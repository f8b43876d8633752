// Who is at the table, with the host's controls.
import { t } from "../../i18n";
import { placesAt } from "../../rules/terms";
import { absentees, isBetweenMatches } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/fields";
import { OthersList } from "./others-list";
import { SeatRow } from "./seat-row";

const FIRST_LEVEL = 2;

export function SeatList(at: AtTable) {
  const { session, view } = at;
  const isBetweenHands = view.phase !== "playing" && view.phase !== "paused";
  const level = view.seats.filter(({ bot }) => bot).at(-1)?.level ?? FIRST_LEVEL;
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
              <Button
                icon="plus"
                action="add-bot"
                onClick={() => session.send({ type: "add_bot", level })}
              >
                {t().lobby.addBot}
              </Button>
            )}
          </li>
        )}
      </ul>
      <OthersList {...at} />
      {view.seats.some(({ bot }) => bot) &&
        (view.is_host ? (
          <Switch
            name="even_match"
            label={t().lobby.evenMatch}
            on={view.even_match}
            change={(on) => session.send({ type: "configure", even_match: on })}
          />
        ) : (
          view.even_match && <p class="small">{t().lobby.evenMatch}</p>
        ))}
      {view.is_host && view.seats.filter(({ bot }) => !bot).length > 1 && (
        <Switch
          name="pause_on_drop"
          label={t().lobby.pauseOnDrop}
          on={view.pause_on_drop}
          change={(on) => session.send({ type: "configure", pause_on_drop: on })}
        />
      )}
      {view.is_host && at.invitation && (
        <Switch
          name="listed"
          label={t().lobby.listed}
          on={view.listed}
          change={(listed) => session.send({ type: "configure", listed })}
        />
      )}
      {view.listed && <p class="small is-listed">{t().lobby.isListed}</p>}
      {view.is_host && at.invitation && (
        <Switch
          name="locked"
          label={t().lobby.locked}
          on={view.locked}
          change={(locked) => session.send({ type: "configure", locked })}
        />
      )}
    </>
  );
}
