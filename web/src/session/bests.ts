// This browser's personal bests. This is a stored format: add to it, and change nothing.
import { originalId } from "../device/copies";
import { heldSeats } from "../device/seats";
import { change, load } from "../device/storage";
import type { View } from "../protocol/messages";
import { hasWon, lineOf, totalsOf } from "../rules/result";

/** Wins as versions 1 and 2 kept them, which did not say what was won. */
export interface Tally {
  wins: number;
  /** At each table, the latest match whose win is counted. Version 1 did not have it. */
  counted: Record<string, number>;
}

/** Its `wins` are all of them. Its `counted` covers only those that are not in `won`. */
export interface Bests extends Tally {
  hand: number;
  inCentre: number;
  /** Each win's table, match and totals, since two copies of a game can end differently. */
  won?: string[];
  /** Each device's own, once another's data has been loaded. */
  tallies?: Tally[];
}

/** Version 1 counted any win that it was shown, at the tables that it knew. */
export const COUNTED_IF_OVER = -1;

function upToDate(bests: Bests | null): Bests | null {
  const known = () => heldSeats().map(({ code }) => [code, COUNTED_IF_OVER]);
  return bests && { ...bests, counted: bests.counted ?? Object.fromEntries(known()) };
}

export const personalBests = (): Bests | null => upToDate(load("bests", null));

export const changeBests = (edit: (bests: Bests | null) => Bests | null): void =>
  change<Bests | null>("bests", null, (bests) => edit(upToDate(bests)));

export function noteResult(code: string, { match, member, result }: View): void {
  const own = result && lineOf(result, member);
  const score = own?.scores.at(-1);
  changeBests((bests) => {
    const { wins = 0, won = [], counted = {}, hand = -Infinity, inCentre = 0 } = bests ?? {};
    const latest =
      counted[code] === COUNTED_IF_OVER
        ? { ...counted, [code]: result?.over ? match : match - 1 }
        : counted;
    if (!result || score === undefined) return bests && { ...bests, counted: latest };
    const win = `${originalId(code)}/${match}/${totalsOf(result).sort()}`;
    const isCounted = [code, originalId(code)].some((table) => match <= (latest[table] ?? 0));
    const isNew = hasWon(result, member) && !isCounted && !won.includes(win);
    return {
      ...bests,
      hand: Math.max(hand, score),
      inCentre: Math.max(inCentre, own?.played ?? 0),
      wins: wins + Number(isNew),
      counted: latest,
      won: isNew ? [...won, win] : won,
    };
  });
}
