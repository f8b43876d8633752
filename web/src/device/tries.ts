// Tries at a named deal are counted across tables, since it can be started again.
import { withOriginalPath } from "./copies";
import type { Try } from "./solo-history";
import { addToSoloHistory, soloHistory } from "./solo-history";

/** A challenge's, or a day's from its first hand. */
interface Cards {
  deal: string;
  hand: number;
}

const prefixOf = ({ deal, hand }: Cards) => `${deal}/${hand} `;

const idOf = (cards: Cards, { path, match }: Try) =>
  `${prefixOf(cards)}${withOriginalPath(path)}/${match}`;

export const triesAt = (cards: Cards): string[] =>
  soloHistory().tries.filter((each) => each.startsWith(prefixOf(cards)));

/** From 1, whether or not it has been noted yet. */
export function numberOfTry(cards: Cards, at: Try): number {
  const all = [...triesAt(cards).map(withOriginalPath), idOf(cards, at)];
  return all.indexOf(idOf(cards, at)) + 1;
}

/** Returns its number. Noting it again changes nothing. */
export function noteTry(cards: Cards, at: Try): number {
  addToSoloHistory({ tries: [idOf(cards, at)] });
  return numberOfTry(cards, at);
}
