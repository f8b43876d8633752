import type { Rules } from "../../protocol/messages";
import { HANDS_WITH_HANDICAPS, STANDARD_RULES } from "../../protocol/messages";
import { hasHandicaps } from "../../rules/house";

export const PRESETS = {
  classic: {},
  quick: { target: 50 },
  children: { nerts_size: 7, flip: 1, penalty: 0 },
  duel: { work_piles: 6 },
} satisfies Record<string, Partial<Rules>>;

const hasSeatHandicaps = (rules: Rules) => hasHandicaps({ ...rules, winner_takes_more: false });

/** Teams and handicaps belong to the people, so a preset leaves them be. */
export const withPreset = ({ teams, handicaps }: Rules, preset: Partial<Rules>): Rules => ({
  ...STANDARD_RULES,
  ...preset,
  teams,
  handicaps,
});

/** The rules less the length that seats' handicaps brought, since seats belong to one table. */
export function withoutSeats(rules: Rules): Rules {
  const isForSeats = hasSeatHandicaps(rules) && !rules.winner_takes_more;
  return isForSeats && rules.hands === handsFor(rules) ? { ...rules, hands: null } : rules;
}

export const handsFor = ({ target }: Rules): number =>
  Math.max(1, Math.round((HANDS_WITH_HANDICAPS * target) / STANDARD_RULES.target));

/** The first handicap brings a fixed number of hands, and the last takes it away. */
export function withFittingLength(before: Rules, wanted: Rules): Rules {
  const [had, has] = [hasHandicaps(before), hasHandicaps(wanted)];
  if (has && !had) return { ...wanted, hands: wanted.hands ?? handsFor(wanted) };
  return had && !has && wanted.hands === handsFor(wanted) ? { ...wanted, hands: null } : wanted;
}
