import type { Rules } from "../../protocol/messages";
import type { Card } from "../../rules/cards";
import type { Layout, Position } from "../../rules/position";

export interface Player {
  name: string;
  back: number;
  emblem?: string;
  away?: boolean;
  leaving?: boolean;
  /** The round trip of a person's connection, in milliseconds. */
  lag?: number;
  /** Of the bot that plays the seat. */
  level?: number | null;
  total: number;
  /** Only where hands won decide the match. */
  wins?: number;
  /** Of a pair, the second. */
  partnersEmblem?: string;
}

/** All that the board draws. A live game, the lesson and a replay each make one. */
export interface Model {
  /** Null while every card is face down: in a countdown or a pause. */
  position: Position | null;
  rules: Rules;
  players: Player[];
  seat: number | null;
  /** Whether the cards answer to the player. */
  live: boolean;
  /** Own cards to draw attention to; "stock" for the stock. */
  marked: Card[];
  /** Another person plays at this screen. */
  second?: { seat: number; marked: Card[] };
  /** The countdown of a new hand. */
  isDealing?: boolean;
  television?: boolean;
  hidesScores?: boolean;
  /** Each total is then the score of the hand so far. */
  isReplay?: boolean;
}

export function ownLayout({ position, seat }: Model): Layout | undefined {
  return position?.seats[seat ?? -1];
}

/** One picture of the table, from the models of the two people at one screen. */
export function sharedModel(first: Model, other: Model): Model {
  const { seat, marked } = other;
  if (seat === null) return first;
  const [ours, theirs, second] = [first.position, other.position, { seat, marked }];
  if (!ours || !theirs) return { ...first, second };
  // Each has their own move a moment before the other does.
  const played = ({ centre }: Position) => centre.flatMap(({ owners }) => owners).length;
  const { centre, seats } = played(theirs) > played(ours) ? theirs : ours;
  const seenBy = (n: number) => (n === seat ? theirs.seats : n === first.seat ? ours.seats : seats);
  const position = { centre, seats: seats.map((each, n) => seenBy(n)[n] ?? each) };
  return { ...first, position, second };
}
