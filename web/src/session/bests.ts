// This browser's personal bests.
import { load, save } from "../device/storage";
import type { View } from "../protocol/messages";
import { hasWon } from "../rules/view";

interface Bests {
  hand: number;
  inCentre: number;
  wins: number;
  /** So that a reload counts no win twice. */
  lastWin: string;
}

export const personalBests = (): Bests | null => load<Bests | null>("bests", null);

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
