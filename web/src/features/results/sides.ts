import { listOf, t } from "../../i18n";
import type { Result } from "../../protocol/messages";
import { firstOfEachSide, sum } from "../../rules/result";
import { sideOf } from "../../rules/terms";
import type { Side } from "../../ui/scores/side";

export const linesOfSides = (result: Result) =>
  firstOfEachSide(result).map((first) =>
    sideOf(result.rules, first).flatMap((place) => result.players[place] ?? []),
  );

export const sidesOf = (result: Result, member: number | null): Side[] =>
  linesOfSides(result).map((lines) => ({
    name: listOf(lines.map(({ name }) => name)),
    faces: lines,
    total: sum(lines.flatMap(({ scores }) => scores)),
    hand: sum(lines.map(({ scores }) => scores.at(-1) ?? 0)),
    inCentre: sum(lines.map(({ played }) => played ?? 0)),
    nertsLeft: sum(lines.map(({ nerts }) => nerts)),
    isOwn: member !== null && lines.some((each) => each.member === member),
    note: lines.every(({ left }) => left) ? t().scores.left : undefined,
  }));
