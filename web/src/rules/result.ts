// Questions about a match's result, which names members and never seats.
import type { Result, ResultLine } from "../protocol/messages";
import { hasMember } from "./pairs";
import { sideOf } from "./terms";

export const sum = (points: number[]): number => points.reduce((a, b) => a + b, 0);

export const totalsOf = ({ players }: Result): number[] => players.map(({ total }) => total);

export const lineOf = ({ players }: Result, member: number | null): ResultLine | undefined =>
  players.find((each) => hasMember(each, member));

export const hasWon = ({ players, winners }: Result, member: number | null): boolean =>
  winners.some((place) => hasMember(players[place], member));

export const mean = (values: number[]): number => sum(values) / values.length;

/** A player's latest hand, less the mean of their opponents'. */
export function leadOf({ players, rules }: Result, place: number): number {
  const scores = players.map(({ scores }) => scores.at(-1) ?? 0);
  const others = scores.filter((_, n) => !sideOf(rules, place).includes(n));
  return (scores[place] ?? 0) - mean(others);
}
