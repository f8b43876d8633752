// Presets, what differs from the standard game, and handicaps that would even a table out.
import {
  HANDICAP_OPTIONS,
  type Handicap,
  type Rules,
  STANDARD_RULES,
  type Standings,
} from "../net/protocol";
import { NO_HANDICAP, type Terms } from "./terms";

export const PRESETS = {
  classic: {},
  quick: { target: 50 },
  children: { nerts_size: 7, flip: 1, penalty: 0 },
  duel: { work_piles: 6 },
} satisfies Record<string, Partial<Rules>>;

// Points of lead a hand, for a slow player. docs/measurements.md has the method.
const WORTH_OF_A_CARD = 2.2;
const CARDS_USUALLY_LEFT = 7.3;
/** Beyond this, hands end before the others have had their game. */
const MOST_CARDS_OFF = 5;
/** A smaller gap is luck. */
const SMALLEST_GAP = 3;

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
    handicaps.some((each) => each.nerts_size !== null || each.penalty !== null || each.bonus > 0)
  );
}

function worth({ nerts_size, penalty, bonus }: Terms): number {
  return bonus - WORTH_OF_A_CARD * nerts_size - CARDS_USUALLY_LEFT * penalty;
}

/** For each name, half of its gap to the best in fewer cards, and the rest in points. */
export function suggestHandicaps(standings: Standings, names: string[], rules: Rules): Handicap[] {
  const strengths = names.map((name) => {
    // Against its own match's mean, and less the help that it had then.
    const leads = standings.matches.flatMap(({ players }) => {
      const bare = players.map((each) => each.average - worth(each));
      const own = bare[players.findIndex((each) => each.name === name)];
      return own === undefined ? [] : [own - mean(bare)];
    });
    return leads.length ? mean(leads) : null;
  });
  const best = Math.max(...strengths.filter((each) => each !== null));
  return strengths.map((strength) => {
    const gap = strength === null ? 0 : best - strength;
    if (gap < SMALLEST_GAP) return NO_HANDICAP;
    const cards = Math.min(
      Math.round(gap / 2 / WORTH_OF_A_CARD),
      MOST_CARDS_OFF,
      rules.nerts_size - 1,
    );
    const bonus = Math.min(Math.round(gap - cards * WORTH_OF_A_CARD), HANDICAP_OPTIONS.bonus[1]);
    return { nerts_size: cards ? rules.nerts_size - cards : null, penalty: null, bonus };
  });
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
