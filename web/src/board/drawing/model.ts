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
