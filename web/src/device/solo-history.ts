// What a player has done alone: daily deals, runs of puzzles and challenges.
// This is a stored format: add to it, and change nothing. Its key is still "journal".
import { withOriginalPath } from "./copies";
import { distinct, inAgreedOrder } from "./merging";
import { change, load } from "./storage";

/** The first try at a day's deal. */
export interface Day {
  path: string;
  match: number;
  /** When it began. Version 2 did not have it. */
  at?: number;
  leads: number[];
  /** By hand, from 0. */
  pars: Record<string, number>;
  /** Of the bots, at the player's own rung. */
  level?: number;
  /** It began after its day. */
  isLate?: boolean;
  /** From 2, if the cards had already been seen against the other bots. */
  try?: number;
}

export interface SoloHistory {
  days: Record<string, Day>;
  /** The same deals, against bots of the player's own rung. */
  rungDays: Record<string, Day>;
  /** The best run of puzzles on each day. */
  runs: Record<string, number>;
  /** As their links have them. The one accepted last is last. */
  challenges: string[];
  /** Each try at a challenge or a day's deal: its deal and hand, and then its table and match. */
  tries: string[];
}

const whole = ({
  days = {},
  rungDays = {},
  runs = {},
  challenges = [],
  tries = [],
}: Partial<SoloHistory>) => ({
  days,
  rungDays,
  runs,
  challenges,
  tries,
});

export const soloHistory = (): SoloHistory => whole(load("journal", {}));

const listeners = new Set<() => void>();

/** Calls it at once too. Returns the way to stop. */
export function onSoloHistoryChange(listener: () => void): () => void {
  listeners.add(listener);
  listener();
  return () => listeners.delete(listener);
}

export function changeSoloHistory(edit: (own: SoloHistory) => Partial<SoloHistory>): void {
  change<Partial<SoloHistory>>("journal", {}, (own) => ({ ...own, ...edit(whole(own)) }));
  for (const listener of listeners) listener();
}

export type Try = Pick<Day, "path" | "match">;

export const isSameTry = (a: Try, b: Try): boolean =>
  withOriginalPath(a.path) === withOriginalPath(b.path) && a.match === b.match;

/** Of two first tries, the one that went further counts, or else the earlier. */
function oneDay(one: Day, other: Day): Day {
  const order =
    other.leads.length - one.leads.length ||
    (one.at ?? 0) - (other.at ?? 0) ||
    inAgreedOrder([one.path, one.match, one.leads], [other.path, other.match, other.leads]);
  const [kept, rest] = order > 0 ? [other, one] : [one, other];
  return isSameTry(kept, rest) ? { ...kept, pars: united(kept.pars, rest.pars, Math.max) } : kept;
}

function united<T>(own: Record<string, T>, added: Record<string, T>, one: (a: T, b: T) => T) {
  const met = Object.entries(added).map(([date, each]) => [date, one(own[date] ?? each, each)]);
  return { ...own, ...Object.fromEntries(met) };
}

/** Adding the same thing again changes nothing, so it also serves to merge another device's. */
export function addToSoloHistory(some: Partial<SoloHistory>): void {
  const added = whole(some);
  changeSoloHistory((own) => ({
    days: united(own.days, added.days, oneDay),
    rungDays: united(own.rungDays, added.rungDays, oneDay),
    runs: united(own.runs, added.runs, Math.max),
    challenges: [
      ...distinct(added.challenges).filter((each) => !own.challenges.includes(each)),
      ...own.challenges,
    ],
    tries: distinct([...own.tries, ...added.tries], withOriginalPath),
  }));
}
