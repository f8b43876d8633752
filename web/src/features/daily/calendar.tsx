import { useSignal } from "@preact/signals";
import { DAILY_HANDS, dateOf } from "../../device/dates";
import type { Journal } from "../../device/journal";
import { more, t } from "../../i18n";
import { leadOfDay } from "./day-result";

/** The days played. A day left out is just a day. */
export function Calendar({ days }: Pick<Journal, "days">) {
  const back = useSignal(0);
  const [now, words] = [new Date(), more().daily];
  const dayAt = (number: number) =>
    new Date(now.getFullYear(), now.getMonth() - back.value, number);
  const named = (day: Date, parts: Intl.DateTimeFormatOptions) =>
    day.toLocaleDateString(t().locale, parts);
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
      onClick={() => {
        back.value += months;
      }}
    >
      {sign}
    </button>
  );
  return (
    <section class="panel">
      <div class="table-name">
        <h2>{named(dayAt(1), { month: "long", year: "numeric" })}</h2>
        <span class="stepper">
          {turn(
            1,
            words.earlier,
            "‹",
            Object.keys(days).every((date) => date >= dateOf(dayAt(1))),
          )}
          {turn(-1, words.later, "›", back.value === 0)}
        </span>
      </div>
      <table class="calendar">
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
                    class={played && "played"}
                    aria-current={date === dateOf() && "date"}
                  >
                    {day.getDate()}
                    {played && (
                      <b>{played.leads.length === DAILY_HANDS ? leadOfDay(played) : "…"}</b>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small">{words.played(Object.keys(days).length)}</p>
    </section>
  );
}
