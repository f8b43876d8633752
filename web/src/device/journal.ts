// What a player has done alone: hands, daily deals, puzzles and challenges.
// This is a stored format: add to it, and change nothing.
import type { Puzzle } from "../protocol/messages";
import { load, save } from "./storage";

export interface HandNote {
  /** Its table, match and number. */
  id: string;
  at: number;
  lead: number;
  /** These come with the coach's review, which may never arrive. */
  review?: { pace: number; misses: number; level: number | null };
}

/** The first try at a day's deal. */
export interface Day {
  path: string;
  match: number;
  leads: number[];
  /** By hand, from 0. */
  pars: Record<string, number>;
}

export interface Journal {
  hands: HandNote[];
  days: Record<string, Day>;
  /** The best run of puzzles on each day. */
  runs: Record<string, number>;
  /** From the player's own misses. */
  puzzles: Puzzle[];
  /** As their links have them. */
  challenges: string[];
  /** Each try at a challenge: its deal and hand, and then its table and match. */
  tries: string[];
}

const MOST = { hands: 1000, puzzles: 20, challenges: 20, tries: 200 };

export const journal = (): Journal => ({
  ...{ hands: [], days: {}, runs: {}, puzzles: [], challenges: [], tries: [] },
  ...load<Partial<Journal>>("journal", {}),
});

const listeners = new Set<() => void>();

/** Calls it at once too. Returns the way to stop. */
export function onJournalChange(listener: () => void): () => void {
  listeners.add(listener);
  listener();
  return () => listeners.delete(listener);
}

/** Of equal items the last is kept. */
const distinct = <T>(items: T[], keyOf: (item: T) => string): T[] => [
  ...new Map(items.map((each) => [keyOf(each), each])).values(),
];

const latest = <T>(most: number, own: T[], added: T[] = []): T[] =>
  distinct([...own, ...added], JSON.stringify).slice(-most);

/** Adding the same thing again changes nothing, so it also serves to merge another device's. */
export function addToJournal(added: Partial<Journal>): void {
  const own = journal();
  const hands = [...own.hands, ...(added.hands ?? [])].sort((a, b) => +!!a.review - +!!b.review);
  const firstAt = new Map(own.hands.map(({ id, at }) => [id, at]));
  for (const [date, day] of Object.entries(added.days ?? {})) {
    const first = own.days[date] ?? day;
    if (first.path !== day.path || first.match !== day.match) continue;
    const leads = day.leads.length > first.leads.length ? day.leads : first.leads;
    own.days[date] = { ...first, leads, pars: { ...first.pars, ...day.pars } };
  }
  for (const [date, score] of Object.entries(added.runs ?? {})) {
    own.runs[date] = Math.max(score, own.runs[date] ?? 0);
  }
  save("journal", {
    ...own,
    hands: distinct(hands, ({ id }) => id)
      .map((each) => ({ ...each, at: firstAt.get(each.id) ?? each.at }))
      .sort((a, b) => a.at - b.at || a.id.localeCompare(b.id))
      .slice(-MOST.hands),
    puzzles: latest(MOST.puzzles, own.puzzles, added.puzzles),
    challenges: latest(MOST.challenges, own.challenges, added.challenges),
    tries: latest(MOST.tries, own.tries, added.tries),
  });
  for (const listener of listeners) listener();
}
