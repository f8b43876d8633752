import type { Rules } from "../../protocol/messages";
import { STANDARD_RULES } from "../../protocol/messages";

export const PRESETS = {
  classic: {},
  quick: { target: 50 },
  duel: { work_piles: 6 },
} satisfies Record<string, Partial<Rules>>;

/** Teams and handicaps belong to the people, so a preset leaves them be. */
export const withPreset = ({ teams, handicaps }: Rules, preset: Partial<Rules>): Rules => ({
  ...STANDARD_RULES,
  ...preset,
  teams,
  handicaps,
});
