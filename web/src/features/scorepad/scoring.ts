import type { Count, Pad, PadHand } from "../../device/pads";
import type { Rules } from "../../protocol/messages";
import { MAX_PLAYERS, STANDARD_RULES } from "../../protocol/messages";
import { scoreOf } from "../../rules/position";
import { termsOf, withHandicap } from "../../rules/terms";
import { ALL_EMBLEMS } from "../../widgets/emblem";
import type { Side } from "../../widgets/scores/side";
import type { Working } from "../../widgets/sums/sums";
import { t } from "./words";

const [DECK, KINGS] = [52, 4];

export const rulesOf = ({ rules, no_penalty = [] }: Pick<Pad, "rules" | "no_penalty">): Rules =>
  no_penalty.reduce<Rules>(
    (all, isSpared, player) => (isSpared ? withHandicap(all, player, { penalty: 0 }) : all),
    { ...STANDARD_RULES, ...rules },
  );

export const faceOf = (player: number) => ({
  emblem: ALL_EMBLEMS[player] ?? "",
  back: player % MAX_PLAYERS,
});

export const emptiers = ({ counts }: PadHand): number[] =>
  counts.flatMap(({ nerts }, player) => (nerts === 0 ? [player] : []));

export function callerOf(hand: PadHand): number | undefined {
  const out = emptiers(hand);
  return out.find((each) => each === hand.caller) ?? out[0];
}

function bonusOf(hand: PadHand, player: number, rules: Rules): number {
  const hasCalled = player === callerOf(hand);
  return (hasCalled ? rules.call_bonus : 0) + (hand.counts[player]?.kings ?? 0) * rules.king_bonus;
}

export const scoresOf = (hand: PadHand, rules: Rules): number[] =>
  hand.counts.map(({ centre = 0, nerts = 0 }, player) =>
    scoreOf({ played: centre, nerts, bonus: bonusOf(hand, player, rules) }, rules, player),
  );

interface Outcome {
  /** How many count. After a correction, there can be others beyond the one that ends the match. */
  hands: number;
  totals: number[];
  leaders: number[];
  isOver: boolean;
  /** Several have reached the target, and none is ahead. */
  isTied: boolean;
}

export function outcomeOf(pad: Pad): Outcome {
  const rules = rulesOf(pad);
  const after = (hands: number, totals: number[]): Outcome => {
    const best = Math.max(...totals);
    const leaders = totals.flatMap((total, player) => (total === best ? [player] : []));
    const isThere = rules.hands ? hands >= rules.hands : best >= rules.target;
    const isTied = isThere && !rules.hands && leaders.length > 1;
    return { hands, totals, leaders, isOver: isThere && !isTied, isTied };
  };
  let outcome = after(
    0,
    pad.names.map(() => 0),
  );
  for (const hand of pad.hands) {
    if (outcome.isOver) break;
    const scores = scoresOf(hand, rules);
    outcome = after(
      outcome.hands + 1,
      outcome.totals.map((total, n) => total + (scores[n] ?? 0)),
    );
  }
  return outcome;
}

/** Each player after the latest hand that counts. */
export function standingOf(pad: Pad): (Side & Working)[] {
  const [rules, { hands, totals }] = [rulesOf(pad), outcomeOf(pad)];
  const last = pad.hands[hands - 1];
  const scores = last ? scoresOf(last, rules) : [];
  return pad.names.map((name, player) => ({
    name,
    ...faceOf(player),
    faces: [faceOf(player)],
    total: totals[player] ?? 0,
    hand: scores[player] ?? 0,
    inCentre: last?.counts[player]?.centre ?? 0,
    nertsLeft: last?.counts[player]?.nerts ?? 0,
    penalty: termsOf(rules, player).penalty,
    bonus: last ? bonusOf(last, player, rules) : 0,
  }));
}

/** Why one deck could not give this count. A team with several decks can. */
export function doubtAbout({ centre, nerts = 0, kings = 0 }: Count, rules: Rules): string | null {
  if (nerts > rules.nerts_size) return t().tooManyLeft(nerts, rules.nerts_size);
  if ((centre ?? 0) + nerts > DECK) return t().tooManyCards((centre ?? 0) + nerts);
  return kings > Math.min(KINGS, centre ?? KINGS) ? t().tooManyKings(kings) : null;
}
