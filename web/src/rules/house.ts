// What differs from the standard game.
import type { Rules } from "../protocol/messages";
import { HANDS_WITH_HANDICAPS, STANDARD_RULES } from "../protocol/messages";

/** The options that are not the standard ones, leaving out those that belong to seats. */
export function differences(rules: Rules): Partial<Rules> {
  const entries = Object.entries(rules).filter(
    ([name, value]) => !Array.isArray(value) && value !== STANDARD_RULES[name as keyof Rules],
  );
  return Object.fromEntries(entries);
}

export function hasHandicaps({ handicaps, winner_takes_more }: Rules): boolean {
  return (
    winner_takes_more ||
    handicaps.some((each) => each.nerts_size || each.penalty !== null || each.bonus || each.flip)
  );
}

/** The hands that a side must win, if those decide the match. */
export const winsNeeded = ({ hands, hands_to_win }: Rules): number | null =>
  hands ? null : hands_to_win;

export const goesByPoints = ({ hands, hands_to_win }: Rules): boolean => !hands && !hands_to_win;

/** What the race is to, in hands won or in points. Null for a fixed number of hands. */
export const goalOf = (rules: Rules): number | null =>
  rules.hands ? null : (rules.hands_to_win ?? rules.target);

const handsFor = ({ target }: Rules): number =>
  Math.max(1, Math.round((HANDS_WITH_HANDICAPS * target) / STANDARD_RULES.target));

/** The first handicap brings a fixed number of hands, and the last takes it away. */
export function withFittingLength(before: Rules, wanted: Rules): Rules {
  const [had, has] = [hasHandicaps(before), hasHandicaps(wanted)];
  if (has && !had && goesByPoints(wanted)) return { ...wanted, hands: handsFor(wanted) };
  return had && !has && wanted.hands === handsFor(wanted) ? { ...wanted, hands: null } : wanted;
}

/** What another table would start with: less the length that seats' handicaps brought. */
export function withoutSeats(rules: Rules): Partial<Rules> {
  return differences(withFittingLength(rules, { ...rules, handicaps: [] }));
}

/** Whether these are the standard rules but for `changes`, given in the order of `differences`. */
export const isStandardBut = (rules: Rules, changes: object): boolean =>
  JSON.stringify(differences(rules)) === JSON.stringify(changes);
