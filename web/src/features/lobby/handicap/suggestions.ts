// Handicaps that would even a table out.
import type { Handicap, Rules, Standings } from "../../../protocol/messages";
import { HANDICAP_OPTIONS } from "../../../protocol/messages";
import { mean } from "../../../rules/result";
import type { Terms } from "../../../rules/terms";
import { NO_HANDICAP } from "../../../rules/terms";

// Points of lead a hand, for a slow player. docs/measurements.md has the method.
const WORTH_OF_A_CARD = 2.2;
const CARDS_USUALLY_LEFT = 7.3;
/** Beyond this, hands end before the others have had their game. */
const MOST_CARDS_OFF = 5;
/** A smaller gap is luck. */
const SMALLEST_GAP = 3;

function worth({ nerts_size, penalty, bonus }: Omit<Terms, "flip">): number {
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
    return { ...NO_HANDICAP, nerts_size: cards ? rules.nerts_size - cards : null, bonus };
  });
}
