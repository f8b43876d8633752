// What differs from the standard game.
import type { Rules } from "../protocol/messages";
import { STANDARD_RULES } from "../protocol/messages";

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
