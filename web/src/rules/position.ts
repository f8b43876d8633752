import type { Rules, SeatCards, View } from "../protocol/messages";
import type { Card } from "./cards";
import { ACE, follows, rankOf } from "./cards";
import { termsOf } from "./terms";

/** One player's piles, as far as they can be seen. Piles list their bottom card first. */
export interface Layout {
  nerts: number;
  /** Null over a pile that is not empty: the next card is on its way from the server. */
  nertsTop: Card | null;
  work: Card[][];
  stock: number;
  waste: number;
  wasteTop: Card | null;
  stuck: boolean;
  played: number;
  bonus: number;
  own?: { stock: Card[]; waste: Card[] };
}

export interface CentrePile {
  top: Card;
  /** Whose deck each of its cards is from. */
  owners: number[];
}

/** Never changed in place: a move makes a new one. */
export interface Position {
  centre: CentrePile[];
  seats: Layout[];
}

type Shown = Partial<Pick<View, "centre" | "owners" | "seat" | "own">> & {
  seats: Partial<SeatCards>[];
};

export const positionOf = (view: View): Position | null =>
  view.centre ? positionOfCards(view) : null;

export function positionOfCards(view: Shown): Position {
  return {
    centre: (view.centre ?? []).map((pile, n) => ({
      top: pile.at(-1) ?? "",
      owners: view.owners?.[n] ?? [],
    })),
    seats: view.seats.map((seat, number) => ({
      nerts: seat.nerts ?? 0,
      nertsTop: seat.nerts_top ?? null,
      work: seat.work ?? [],
      stock: seat.stock ?? 0,
      waste: seat.waste ?? 0,
      wasteTop: seat.waste_top ?? null,
      stuck: seat.stuck ?? false,
      played: seat.played ?? 0,
      bonus: seat.bonus ?? 0,
      own: number === view.seat ? view.own : undefined,
    })),
  };
}

/** The centre piles that would take `card`. An ace starts the next one. */
export function centrePilesTaking(position: Position, card: Card): number[] {
  if (rankOf(card) === ACE) return [position.centre.length];
  return position.centre.flatMap((pile, number) => (follows(card, pile.top) ? [number] : []));
}

export function scoreOf(
  layout: Pick<Layout, "played" | "bonus" | "nerts">,
  rules: Rules,
  seat: number,
): number {
  const score = layout.played + layout.bonus - termsOf(rules, seat).penalty * layout.nerts;
  return rules.floor_zero ? Math.max(0, score) : score;
}
