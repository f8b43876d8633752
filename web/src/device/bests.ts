// This browser's personal bests.
import type { View } from "../net/protocol";
import { sideOf } from "../rules/terms";
import { load, save } from "./storage";

interface Bests {
  hand: number;
  inCentre: number;
  wins: number;
  /** So that a reload counts no win twice. */
  lastWin: string;
}

export const personalBests = (): Bests | null => load<Bests | null>("bests", null);

export const hasWon = ({ rules, winner, seat }: View): boolean =>
  winner !== null && sideOf(rules, winner).includes(seat ?? -1);

export function noteEndedHand(code: string, view: View): void {
  const own = view.seats[view.seat ?? -1];
  const score = view.scores.at(-1)?.[view.seat ?? -1];
  if (!own?.work?.length || score === undefined) return;
  const bests = personalBests() ?? { hand: score, inCentre: 0, wins: 0, lastWin: "" };
  const match = `${code}:${view.match}`;
  const isNewWin = hasWon(view) && bests.lastWin !== match;
  save("bests", {
    hand: Math.max(bests.hand, score),
    inCentre: Math.max(bests.inCentre, own.played ?? 0),
    wins: bests.wins + Number(isNewWin),
    lastWin: isNewWin ? match : bests.lastWin,
  });
}
