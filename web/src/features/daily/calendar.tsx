import { useState } from "preact/hooks";
import { DAILY_HANDS, dateOf } from "../../device/dates";
import type { SoloHistory } from "../../device/solo-history";
import { language } from "../../i18n";
import * as css from "./daily.module.css";
import { leadOfDay } from "./day-result";
import { t } from "./words";

interface CalendarProps extends Pick<SoloHistory, "days" | "rungDays"> {
  chosen: string;
  choose: (date: string) => void;
}

const MONTHS_BACK = 12;

/** The days played. A day left out is just a day, and can be played later. */
export function Calendar({ chosen, choose, ...history }: CalendarProps) {
  const days = { ...history.rungDays, ...history.days };
  const [back, setBack] = useState(0);
  const now = new Date();
  const dayAt = (number: number) => new Date(now.getFullYear(), now.getMonth() - back, number);
  const named = (day: Date, parts: Intl.DateTimeFormatOptions) =>
    day.toLocaleDateString(language.value.locale, parts);
  // Weeks begin on Monday.
  const first = 1 - ((dayAt(1).getDay() + 6) % 7);
  const weeks = [0, 1, 2, 3, 4, 5]
    .map((week) => [0, 1, 2, 3, 4, 5, 6].map((n) => dayAt(first + 7 * week + n)))
    .filter((week) => week.some((day) => day.getMonth() === dayAt(1).getMonth()));
  const turn = (months: number, label: string, sign: string, disabled: boolean) => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      disabled={disabled}
      onClick={() => setBack(back + months)}
    >
      {sign}
    </button>
  );
  return (
    <section class="panel">
      <div class="title-row">
        <h2>{named(dayAt(1), { month: "long", year: "numeric" })}</h2>
        <span class="stepper">
          {turn(
            1,
            t().earlier,
            "‹",
            back >= MONTHS_BACK && Object.keys(days).every((date) => date >= dateOf(dayAt(1))),
          )}
          {turn(-1, t().later, "›", back === 0)}
        </span>
      </div>
      <table class={css.calendar}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day.getDay()} scope="col" abbr={named(day, { weekday: "long" })}>
                {named(day, { weekday: "narrow" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week, row) => (
            <tr key={row}>
              {week.map((day) => {
                const [date, played] = [dateOf(day), days[dateOf(day)]];
                if (day.getMonth() !== dayAt(1).getMonth()) return <td key={date} />;
                return (
                  <td
                    key={date}
                    data-date={date}
                    class={played && (played.isLate ? css.late : css.played)}
                    aria-current={date === dateOf() && "date"}
                  >
                    <button
                      type="button"
                      disabled={date > dateOf()}
                      aria-pressed={date === chosen}
                      onClick={() => choose(date)}
                    >
                      {day.getDate()}
                      {played && (
                        <b>{played.leads.length === DAILY_HANDS ? leadOfDay(played) : "…"}</b>
                      )}
                      {played?.isLate && <small>{t().lateShort}</small>}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small">{`${t().played(Object.keys(days).length)} ${t().missedDays}`}</p>
    </section>
  );
}
