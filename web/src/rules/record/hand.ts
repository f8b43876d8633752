// One hand of a record.
import type { Rules } from "../../protocol/messages";
import type { Card } from "../cards";

export interface RecordedMove {
  ms: number;
  seat: number;
  move: string;
  line: number;
}

export interface Race {
  winner: number;
  loser: number;
}

export interface RecordedHand {
  rules: Rules;
  players: string[];
  decks: Card[][];
  moves: RecordedMove[];
  races: Race[];
}

export class BadRecord extends Error {
  constructor(readonly line: number) {
    super(`line ${line}`);
  }
}

/** A moment of a record, as one seat or everyone sees it. */
export interface Place {
  hand: number;
  seat: number | null;
  ms: number;
  /** A card to point out. */
  card?: Card;
}
