import { plain } from "../../i18n";
import type { Result } from "../../protocol/messages";
import { goesByPoints } from "../../rules/house";
import { lineOf, sum } from "../../rules/result";
import { termsOf } from "../../rules/terms";
import { Chart } from "../../ui/chart";
import { deckOf } from "../../widgets/decks";
import { Sums } from "../../widgets/sums/sums";
import { linesOfSides, sidesOf } from "./sides";
import { t } from "./words";

/** One's own come first. */
export function HandSums({ result, member }: { result: Result; member: number | null }) {
  const { rules, players } = result;
  const goal = goesByPoints(rules) ? rules.target : null;
  const isOwn = (place: number) => Number(players[place] === lineOf(result, member));
  const lines = [...players.entries()].sort(([a], [b]) => isOwn(b) - isOwn(a));
  return (
    <>
      {lines.map(([place, line]) => (
        <Sums
          key={place}
          {...line}
          inCentre={line.played}
          nertsLeft={line.nerts}
          penalty={termsOf(rules, place).penalty}
          hand={line.scores.at(-1) ?? 0}
        />
      ))}
      {rules.teams.length > 0 &&
        sidesOf(result, member).map(({ name, total }) => (
          <p key={name} class="aside">
            {t().together(name, plain(total))}
          </p>
        ))}
      <h3>{t().race(goal)}</h3>
      <Chart label={t().race(goal)} lines={raceLines(result)} goal={goal} />
    </>
  );
}

function raceLines(result: Result) {
  return linesOfSides(result).map((side) => {
    const hands = side[0]?.scores.length ?? 0;
    const values = Array.from({ length: hands + 1 }, (_, n) =>
      sum(side.flatMap(({ scores }) => scores.slice(0, n))),
    );
    return { name: side.map(({ name }) => name).join("+"), paint: deckOf(side[0]?.back), values };
  });
}
