import { isDate } from "../../device/dates";
import { dateAndTime, signed, t } from "../../i18n";
import { personalBests } from "../../session/bests";
import { IconButton } from "../../ui/button";
import { Figures } from "../../ui/figures";
import { Link } from "../../ui/link";
import { useQuestion } from "../../ui/question";
import type { OwnTable } from "./own-tables";
import { playersOf } from "./own-tables";

// Of each kind, so that games against bots cannot push the family's table off the list.
const [MOST_WITH_PEOPLE, MOST_WITH_BOTS] = [8, 4];

export function RecentTables({ tables }: { tables: OwnTable[] }) {
  const [ask, question] = useQuestion();
  const [bests, words] = [personalBests(), t().home];
  const shown = [
    ...tables.filter(({ code, deal }) => code && !deal).slice(0, MOST_WITH_PEOPLE),
    ...tables.filter(({ code, deal }) => !code || deal).slice(0, MOST_WITH_BOTS),
  ].sort((a, b) => b.at - a.at);
  if (!shown.length && !bests) return null;
  return (
    <section class="stack">
      {shown.length > 0 && <h2>{words.recent}</h2>}
      <ul class="recent">
        {shown.map(({ remove: act, ...table }) => (
          <li key={table.path}>
            <Link to={table.path}>
              <span class="who">
                <bdi>{table.title || playersOf(table)}</bdi>
                <small>
                  {[
                    isDate(table.deal) ? t().titles.daily : (table.code ?? t().offline.here),
                    dateAndTime(table.at),
                    table.totals && words.unfinished,
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </span>
            </Link>
            {act && (
              <IconButton
                icon="close"
                action="delete-game"
                onClick={() =>
                  ask({ title: words.deleteTitle, text: words.deleteWhy, yes: words.delete, act })
                }
              >
                {words.delete}
              </IconButton>
            )}
          </li>
        ))}
      </ul>
      {bests && <h2>{words.bests}</h2>}
      {bests && (
        <Figures
          figures={[
            [signed(bests.hand), words.bestHand],
            [`${bests.inCentre}`, words.mostInCentre],
            [`${bests.wins}`, words.wins],
          ]}
        />
      )}
      {question}
    </section>
  );
}
