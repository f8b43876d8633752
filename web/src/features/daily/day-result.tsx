import { DAILY_HANDS } from "../../device/dates";
import { addressOf } from "../../device/site";
import type { Day } from "../../device/solo-history";
import { signed } from "../../i18n";
import { sum } from "../../rules/result";
import { Figures } from "../../ui/figures";
import { Sendable } from "../../ui/sendable";
import { nameOfLevel } from "../../widgets/characters/character";
import * as css from "./daily.module.css";
import { t } from "./words";

const CLEAR_LEAD = 3;

export const leadOfDay = ({ leads }: Day): string => signed(Math.round(sum(leads)));

export function DayResult({ date, day }: { date: string; day: Day }) {
  const pars = Object.values(day.pars);
  const par = pars.length === DAILY_HANDS ? signed(Math.round(sum(pars))) : null;
  if (day.leads.length < DAILY_HANDS)
    return <p>{t().cutShort(day.leads.length, leadOfDay(day))}</p>;
  // Only whether each hand went well: nothing of its cards.
  const squares = day.leads.map((lead) =>
    lead >= CLEAR_LEAD ? "🟩" : lead > -CLEAR_LEAD ? "🟨" : "🟥",
  );
  const notes = [
    day.level && t().against(nameOfLevel(day.level)),
    day.isLate && t().late,
    day.try && t().try(day.try),
  ].filter(Boolean);
  // Any other address would not open away from this network.
  const link = location.protocol === "https:" ? `\n${location.origin}${addressOf("/daily")}` : "";
  return (
    <div class={`stack ${css.dayResult}`}>
      <Figures
        figures={[
          [leadOfDay(day), t().lead],
          [par ?? "…", t().par],
        ]}
      />
      <Sendable
        label={t().copy}
        text={`${[`Cheppalle ${date}`, ...notes].join(" · ")}\n${squares.join("")} ${leadOfDay(day)}${par ? ` (par ${par})` : ""}${link}`}
      />
      <p class="small">{t().squares}</p>
    </div>
  );
}
