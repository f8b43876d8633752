// As much of the rules as it takes to predict one's own moves and follow everyone else's.
import type { MoveRefused, Rules } from "../protocol/messages";
import type { Card } from "./cards";
import { buildsOn, KING, rankOf } from "./cards";
import type { Layout, Position } from "./position";
import { centrePilesTaking } from "./position";
import { termsOf } from "./terms";

export type RefusalCode = MoveRefused["code"];
export type Source = "nerts" | "waste" | number;

export interface Turn {
  seat: number;
  move: string;
  /** The card that the move turned up, once the server has said. */
  shows?: Card;
}

export const cardOf = (move: string): Card | null => (move[2] === ">" ? move.slice(0, 2) : null);
export const isToCentre = (move: string): boolean => move.startsWith(">c", 2);

export function sourceOf(layout: Layout, card: Card): Source | null {
  if (layout.nertsTop === card) return "nerts";
  if (layout.wasteTop === card) return "waste";
  const pile = layout.work.findIndex((cards) => cards.includes(card));
  return pile < 0 ? null : pile;
}

/** The position after a move, or why it is illegal. A stuck agreement is left to the server. */
export function play(position: Position, turn: Turn, rules: Rules): Position | RefusalCode {
  const layout = position.seats[turn.seat];
  if (!layout) return "watching";
  const card = cardOf(turn.move);
  if (card && isToCentre(turn.move)) return toCentre(position, layout, card, turn, rules);
  const after = card ? toWork(layout, card, turn, rules) : act(layout, turn, rules);
  if (typeof after === "string") return after;
  return { ...position, seats: position.seats.map((each) => (each === layout ? after : each)) };
}

function act(layout: Layout, turn: Turn, rules: Rules): Layout | RefusalCode {
  switch (turn.move) {
    case "flip":
      return flip(layout, termsOf(rules, turn.seat).flip, turn.shows);
    case "stuck":
      return layout.stuck ? "already_stuck" : { ...layout, stuck: true };
    case "unstuck":
      return layout.stuck ? { ...layout, stuck: false } : "not_stuck";
    case "call":
      return layout.nerts ? "nerts_left" : { ...layout, bonus: layout.bonus + rules.call_bonus };
    default:
      return "not_a_move";
  }
}

function flip(layout: Layout, size: number, shows?: Card): Layout | RefusalCode {
  const { own, stock, waste } = layout;
  if (!stock && !waste) return "nothing_to_flip";
  if (!stock) {
    const gathered = own && { stock: [...own.waste].reverse(), waste: [] };
    return { ...layout, stock: waste, waste: 0, wasteTop: null, own: gathered };
  }
  const left = Math.max(0, stock - size);
  const flipped = own && {
    stock: own.stock.slice(0, left),
    waste: [...own.waste, ...own.stock.slice(left).reverse()],
  };
  const wasteTop = flipped?.waste.at(-1) ?? shows ?? null;
  return { ...layout, stock: left, waste: waste + stock - left, wasteTop, own: flipped };
}

function toCentre(
  position: Position,
  layout: Layout,
  card: Card,
  turn: Turn,
  rules: Rules,
): Position | RefusalCode {
  const source = sourceOf(layout, card);
  if (source === null) return "not_playable";
  if (typeof source === "number" && layout.work[source]?.at(-1) !== card) return "covered";
  const takers = centrePilesTaking(position, card);
  const number = takers.find((each) => turn.move === `${card}>c${each}`) ?? takers[0];
  if (number === undefined) return "no_centre_pile";
  const centre = [...position.centre];
  centre[number] = { top: card, owners: [...(centre[number]?.owners ?? []), turn.seat] };
  const lifted = pickUp(layout, source, card, turn, rules);
  const after = {
    ...lifted,
    played: layout.played + 1,
    bonus: lifted.bonus + (rankOf(card) === KING ? rules.king_bonus : 0),
  };
  const seats = position.seats.map((each) => (each === layout ? after : each));
  return { centre, seats: seats.map((each) => (each.stuck ? { ...each, stuck: false } : each)) };
}

function toWork(layout: Layout, card: Card, turn: Turn, rules: Rules): Layout | RefusalCode {
  const source = sourceOf(layout, card);
  if (source === null) return "not_playable";
  const number = Number(turn.move.slice(4));
  const target = layout.work[number];
  if (!target) return "no_such_pile";
  if (source === number) return "same_pile";
  const top = target.at(-1);
  if (!top && source !== "nerts" && rules.nerts_to_space) return "space_for_nerts";
  if (!top && typeof source === "number" && !rules.runs_to_space) return "space_from_work";
  if (top && !buildsOn(card, top)) return "does_not_build";
  const after = pickUp(layout, source, card, turn, rules);
  const work = after.work.map((pile, n) =>
    n === number ? [...pile, ...runOf(layout, card)] : pile,
  );
  return { ...after, work, stuck: false };
}

/** `card` and the cards that it carries along. */
export function runOf(layout: Layout, card: Card): Card[] {
  const pile = layout.work.find((cards) => cards.includes(card));
  return pile ? pile.slice(pile.indexOf(card)) : [card];
}

function pickUp(layout: Layout, source: Source, card: Card, { shows }: Turn, rules: Rules): Layout {
  if (source === "nerts") {
    const bonus = layout.bonus + (rules.auto_call && layout.nerts === 1 ? rules.call_bonus : 0);
    return { ...layout, nerts: layout.nerts - 1, nertsTop: shows ?? null, bonus };
  }
  if (source === "waste") {
    const own = layout.own && { ...layout.own, waste: layout.own.waste.slice(0, -1) };
    return {
      ...layout,
      waste: layout.waste - 1,
      wasteTop: own?.waste.at(-1) ?? shows ?? null,
      own,
    };
  }
  const work = layout.work.map((pile, n) =>
    n === source ? pile.slice(0, pile.indexOf(card)) : pile,
  );
  return { ...layout, work };
}
