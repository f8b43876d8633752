import { listOf } from "../../i18n";
import type { Result } from "../../protocol/messages";
import { winsNeeded } from "../../rules/house";
import { hasMember } from "../../rules/pairs";
import { sum } from "../../rules/result";
import { sidesAmong } from "../../rules/terms";
import type { Side } from "../../widgets/scores/side";
import { t } from "./words";

export const linesOfSides = ({ rules, players }: Result) =>
  sidesAmong(rules, players).map((side) => side.flatMap((place) => players[place] ?? []));

export const sidesOf = (result: Result, member: number | null): Side[] =>
  linesOfSides(result).map((lines) => {
    const isOwn = lines.some((each) => hasMember(each, member));
    return {
      name: listOf(lines.map(({ name }) => name)),
      faces: lines.flatMap((line) =>
        (line.pair ?? [line]).map(({ emblem }) => ({ emblem, back: line.back })),
      ),
      wins: winsNeeded(result.rules) ? lines[0]?.wins : undefined,
      total: lines[0]?.pooled ?? 0,
      hand: sum(lines.map(({ scores }) => scores.at(-1) ?? 0)),
      inCentre: sum(lines.map(({ played }) => played ?? 0)),
      nertsLeft: sum(lines.map(({ nerts }) => nerts)),
      isOwn,
      note: lines.every(({ left }) => left) ? t().left : isOwn ? t().you : undefined,
    };
  });
