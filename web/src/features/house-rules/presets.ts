import type { Rules } from "../../protocol/messages";

export const PRESETS = {
  classic: {},
  quick: { target: 50 },
  children: { nerts_size: 7, flip: 1, penalty: 0 },
  duel: { work_piles: 6 },
} satisfies Record<string, Partial<Rules>>;
