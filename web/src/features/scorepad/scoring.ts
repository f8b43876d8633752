import type { Count, Pad, PadHand } from "../../device/pads";
import { more } from "../../i18n";
import type { Rules } from "../../protocol/messages";
import { MAX_PLAYERS, STANDARD_RULES } from "../../protocol/messages";
import { scoreOf } from "../../rules/position";
import { sum } from "../../rules/result";
import { termsOf, withHandicap } from "../../rules/terms";
import { ALL_EMBLEMS } from "../../ui/emblem";
import type { Side } from "../../ui/scores/side";
import type { Working } from "../../ui/scores/sums";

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

/** Each player after the latest hand. */
export function standingOf(pad: Pad): (Side & Working)[] {
  const [rules, last] = [rulesOf(pad), pad.hands.at(-1)];
  const scores = pad.hands.map((hand) => scoresOf(hand, rules));
  return pad.names.map((name, player) => ({
    name,
    ...faceOf(player),
    faces: [faceOf(player)],
    total: sum(scores.map((hand) => hand[player] ?? 0)),
    hand: scores.at(-1)?.[player] ?? 0,
    inCentre: last?.counts[player]?.centre ?? 0,
    nertsLeft: last?.counts[player]?.nerts ?? 0,
    penalty: termsOf(rules, player).penalty,
    bonus: last ? bonusOf(last, player, rules) : 0,
  }));
}

export function outcomeOf(pad: Pad): { isOver: boolean; isTied: boolean; leaders: string[] } {
  const [rules, sides] = [rulesOf(pad), standingOf(pad)];
  const best = Math.max(...sides.map(({ total }) => total));
  const leaders = sides.filter(({ total }) => total === best).map(({ name }) => name);
  if (rules.hands) return { isOver: pad.hands.length >= rules.hands, isTied: false, leaders };
  const isThere = best >= rules.target;
  return {
    isOver: isThere && leaders.length === 1,
    isTied: isThere && leaders.length > 1,
    leaders,
  };
}

/** Why one deck could not give this count. A team with several decks can. */
export function doubtAbout({ centre, nerts = 0, kings = 0 }: Count, rules: Rules): string | null {
  const words = more().pad;
  if (nerts > rules.nerts_size) return words.tooManyLeft(nerts, rules.nerts_size);
  if ((centre ?? 0) + nerts > DECK) return words.tooManyCards((centre ?? 0) + nerts);
  return kings > Math.min(KINGS, centre ?? KINGS) ? words.tooManyKings(kings) : null;
}
