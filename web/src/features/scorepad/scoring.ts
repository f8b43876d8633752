import type { Count, Pad, PadHand } from "../../device/pads";
import type { Rules } from "../../protocol/messages";
import { MAX_PLAYERS, STANDARD_RULES } from "../../protocol/messages";
import { goalOf, winsNeeded } from "../../rules/house";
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

/** Those who played it. */
export const playersIn = ({ counts }: PadHand): number[] =>
  counts.flatMap(({ out }, player) => (out ? [] : [player]));

export const scoresOf = (hand: PadHand, rules: Rules): number[] =>
  hand.counts.map(({ centre = 0, nerts = 0, out }, player) =>
    out
      ? 0
      : scoreOf({ played: centre, nerts, bonus: bonusOf(hand, player, rules) }, rules, player),
  );

interface Outcome {
  /** How many count. After a correction, there can be others beyond the one that ends the match. */
  hands: number;
  totals: number[];
  /** Of hands. */
  wins: number[];
  leaders: number[];
  isOver: boolean;
  /** Several have reached the target, and none is ahead. */
  isTied: boolean;
}

function bestOf(players: number[], figures: number[]): number[] {
  const best = Math.max(...players.map((player) => figures[player] ?? 0));
  return players.filter((player) => figures[player] === best);
}

/** As at a table, only those who played a hand can win the match with it. */
function afterHand(before: Outcome, hand: PadHand, rules: Rules): Outcome {
  const [scores, players, hands] = [scoresOf(hand, rules), playersIn(hand), before.hands + 1];
  const totals = before.totals.map((total, n) => total + (scores[n] ?? 0));
  const wins = before.wins.map((won, n) => won + Number(`${bestOf(players, scores)}` === `${n}`));
  const deciding = winsNeeded(rules) ? wins : totals;
  const leaders = bestOf(players, deciding);
  const isThere = rules.hands
    ? hands >= rules.hands
    : (deciding[leaders[0] ?? 0] ?? 0) >= (goalOf(rules) ?? 0);
  const isTied = isThere && !rules.hands && leaders.length > 1;
  return { hands, totals, wins, leaders, isOver: isThere && !isTied, isTied };
}

export function outcomeOf(pad: Pad): Outcome {
  const [rules, zeros] = [rulesOf(pad), pad.names.map(() => 0)];
  return pad.hands.reduce<Outcome>(
    (outcome, hand) => (outcome.isOver ? outcome : afterHand(outcome, hand, rules)),
    { hands: 0, totals: zeros, wins: zeros, leaders: [], isOver: false, isTied: false },
  );
}

/** Each player after the latest hand that counts. */
export function standingOf(pad: Pad): (Side & Working)[] {
  const [rules, { hands, totals, wins }] = [rulesOf(pad), outcomeOf(pad)];
  const last = pad.hands[hands - 1];
  const scores = last ? scoresOf(last, rules) : [];
  return pad.names.map((name, player) => ({
    name,
    ...faceOf(player),
    faces: [faceOf(player)],
    total: totals[player] ?? 0,
    wins: winsNeeded(rules) ? wins[player] : undefined,
    note: pad.left?.[player] ? t().left : undefined,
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
