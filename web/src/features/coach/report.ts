// What one player can learn from a hand, worked out from its record alone.
import type { Rules } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import { buildsOn } from "../../rules/cards";
import { tapMove } from "../../rules/choices";
import { cardOf, isToCentre } from "../../rules/play";
import type { Position } from "../../rules/position";
import { centrePilesTaking } from "../../rules/position";
import type { RecordedHand } from "../../rules/record/hand";
import type { Moment } from "../../rules/record/timeline";
import { termsOf } from "../../rules/terms";

/** Nobody is to blame for a chance shorter than this, unless they flipped past it themselves. */
const FAIR_CHANCE_MS = 1000;
const MOST_MISSES = 3;

export interface Miss {
  card: Card;
  fromNerts: boolean;
  toCentre: boolean;
  ms: number;
  lastedMs: number;
  /** Points that the card never went on to earn or save. */
  cost: number;
}

export interface Report {
  movesPerMinute: number;
  /** From a card becoming playable to its being played. Null if none was. */
  medianMs: number | null;
  racesWon: number;
  racesLost: number;
  misses: Miss[];
}

type Chance = Pick<Miss, "card" | "fromNerts" | "toCentre" | "ms">;

export function coach(hand: RecordedHand, moments: Moment[], seat: number): Report {
  const own = hand.moves.filter((each) => each.seat === seat);
  const endMs = moments.at(-1)?.ms ?? 0;
  const counted = own.filter(({ move }) => move === "flip" || cardOf(move));
  const races = hand.races.filter(({ winner, loser }) => winner !== loser);
  const waits = waitsBeforePlaying(moments, seat, hand.rules).sort((a, b) => a - b);
  const middle = (waits.length - 1) / 2;
  return {
    movesPerMinute: endMs ? (60_000 * counted.length) / endMs : 0,
    medianMs: waits.length
      ? ((waits[Math.floor(middle)] ?? 0) + (waits[Math.ceil(middle)] ?? 0)) / 2
      : null,
    racesWon: races.filter(({ winner }) => winner === seat).length,
    racesLost: races.filter(({ loser }) => loser === seat).length,
    misses: costliest(missedChances(moments, seat), hand, seat),
  };
}

function waitsBeforePlaying(moments: Moment[], seat: number, rules: Rules): number[] {
  const waits: number[] = [];
  let since = new Map<string, number>();
  for (const { ms, position, move } of moments) {
    const card = move?.seat === seat && cardOf(move.move);
    if (move && card) waits.push(ms - (since.get(card + isToCentre(move.move)) ?? ms));
    const earlier = since;
    since = new Map(openPlays(position, seat, rules).map((key) => [key, earlier.get(key) ?? ms]));
  }
  return waits;
}

/** Each card that could move now, joined to whether that is to the centre. */
function openPlays(position: Position, seat: number, rules: Rules): string[] {
  const layout = position.seats[seat];
  if (!layout) return [];
  const loose = [layout.nertsTop, layout.wasteTop].filter((card) => card !== null);
  const hasSpace = layout.work.some((pile) => !pile.length);
  const toWork = [...loose, ...layout.work.flat()].filter(
    (card) =>
      (hasSpace && (rules.runs_to_space || loose.includes(card))) ||
      layout.work.some((pile) => pile.length && buildsOn(card, pile.at(-1) ?? "")),
  );
  const toCentre = chancesIn(position, seat, 0).filter((each) => each.toCentre);
  return [...toWork.map((card) => card + false), ...toCentre.map(({ card }) => card + true)];
}

/** The plays that are worth points: any card to the centre, and the Nerts card anywhere. */
function chancesIn(position: Position, seat: number, ms: number): Chance[] {
  const layout = position.seats[seat];
  if (!layout) return [];
  return [layout.nertsTop, layout.wasteTop, ...layout.work.map((pile) => pile.at(-1))].flatMap(
    (card) => {
      if (!card) return [];
      const [fromNerts, toCentre] = [
        card === layout.nertsTop,
        centrePilesTaking(position, card).length > 0,
      ];
      return toCentre || (fromNerts && tapMove(position, layout, card))
        ? [{ card, fromNerts, toCentre, ms }]
        : [];
    },
  );
}

function missedChances(moments: Moment[], seat: number): Omit<Miss, "cost">[] {
  const missed: Omit<Miss, "cost">[] = [];
  let open: Chance[] = [];
  for (const [index, { ms, position, move }] of moments.entries()) {
    const now = index === moments.length - 1 ? [] : chancesIn(position, seat, ms);
    const ownMove = move?.seat === seat ? move.move : "";
    const isSame = (a: Chance) => (b: Chance) => a.card === b.card && a.toCentre === b.toCentre;
    for (const chance of open) {
      const wasTaken = cardOf(ownMove) === chance.card && (chance.fromNerts || isToCentre(ownMove));
      const goesOn = now.some(
        ({ card, toCentre }) => card === chance.card && toCentre >= chance.toCentre,
      );
      const wasFair = ms - chance.ms >= FAIR_CHANCE_MS || ownMove === "flip";
      if (!wasTaken && !goesOn && wasFair) missed.push({ ...chance, lastedMs: ms - chance.ms });
    }
    const earlier = open;
    open = now.map((chance) => earlier.find(isSame(chance)) ?? chance);
  }
  return missed;
}

function costliest(
  missed: Omit<Miss, "cost">[],
  { moves, rules }: RecordedHand,
  seat: number,
): Miss[] {
  const priced = missed.map((miss) => {
    const later = moves.filter((each) => each.seat === seat && cardOf(each.move) === miss.card);
    const lostPoint = miss.toCentre && !later.some(({ move }) => isToCentre(move));
    return {
      ...miss,
      cost:
        Number(lostPoint) + (miss.fromNerts && !later.length ? termsOf(rules, seat).penalty : 0),
    };
  });
  return priced
    .sort((a, b) => b.cost - a.cost || b.lastedMs - a.lastedMs)
    .filter((miss, place, all) => all.findIndex(({ card }) => card === miss.card) === place)
    .slice(0, MOST_MISSES);
}
