import { DAILY_HANDS } from "../../device/dates";
import type { Day } from "../../device/journal";
import { addressOf } from "../../device/site";
import { more, signed } from "../../i18n";
import { sum } from "../../rules/result";
import { Figures } from "../../ui/figures";
import { Sendable } from "../../ui/sendable";

const CLEAR_LEAD = 3;

export const leadOfDay = ({ leads }: Day): string => signed(Math.round(sum(leads)));

export function DayResult({ date, day }: { date: string; day: Day }) {
  const words = more().daily;
  const pars = Object.values(day.pars);
  const par = pars.length === DAILY_HANDS ? signed(Math.round(sum(pars))) : null;
  if (day.leads.length < DAILY_HANDS)
    return <p>{words.cutShort(day.leads.length, leadOfDay(day))}</p>;
  // Only whether each hand went well: nothing of its cards.
  const squares = day.leads.map((lead) =>
    lead >= CLEAR_LEAD ? "🟩" : lead > -CLEAR_LEAD ? "🟨" : "🟥",
  );
  // Any other address would not open away from this network.
  const link = location.protocol === "https:" ? `\n${location.origin}${addressOf("/daily")}` : "";
  return (
    <div class="stack day-result">
      <Figures
        figures={[
          [leadOfDay(day), words.lead],
          [par ?? "…", words.par],
        ]}
      />
      <Sendable
        label={words.copy}
        text={`Cheppalle ${date}\n${squares.join("")} ${leadOfDay(day)}${par ? ` (par ${par})` : ""}${link}`}
      />
      <p class="small">{words.squares}</p>
    </div>
  );
}
