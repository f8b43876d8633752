// This browser's personal bests.
import { heldSeats } from "../device/seats";
import { load, save } from "../device/storage";
import type { View } from "../protocol/messages";
import { hasWon, lineOf } from "../rules/result";

interface Bests {
  hand: number;
  inCentre: number;
  wins: number;
  /** At each table, the latest match whose win is counted. Version 1 did not have it. */
  counted?: Record<string, number>;
}

/** Version 1 counted any win that it was shown, at the tables that it knew. */
const COUNTED_IF_OVER = -1;

export function personalBests(): Required<Bests> | null {
  const bests = load<Bests | null>("bests", null);
  const known = () => heldSeats().map(({ code }) => [code, COUNTED_IF_OVER]);
  return bests && { ...bests, counted: bests.counted ?? Object.fromEntries(known()) };
}

/** From another device. The two may have counted the same wins, so they are not added up. */
export function addBests(other: Required<Bests>): void {
  const own = personalBests() ?? other;
  const latest = Object.entries(own.counted).filter(
    ([at, match]) => match > (other.counted[at] ?? -2),
  );
  save("bests", {
    hand: Math.max(own.hand, other.hand),
    inCentre: Math.max(own.inCentre, other.inCentre),
    wins: Math.max(own.wins, other.wins),
    counted: { ...other.counted, ...Object.fromEntries(latest) },
  });
}

export function noteResult(code: string, { match, member, result }: View): void {
  const own = result && lineOf(result, member);
  const score = own?.scores.at(-1);
  const bests = personalBests();
  const counted = { ...bests?.counted };
  if (counted[code] === COUNTED_IF_OVER) counted[code] = result?.over ? match : match - 1;
  if (!result || !own || score === undefined) {
    if (bests) save("bests", { ...bests, counted });
    return;
  }
  const isNewWin = hasWon(result, member) && match > (counted[code] ?? 0);
  if (isNewWin) counted[code] = match;
  save("bests", {
    hand: Math.max(bests?.hand ?? score, score),
    inCentre: Math.max(bests?.inCentre ?? 0, own.played ?? 0),
    wins: (bests?.wins ?? 0) + Number(isNewWin),
    counted,
  });
}
