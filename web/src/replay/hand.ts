// One hand of a record.
import type { Rules } from "../net/protocol";
import type { Card } from "../rules/cards";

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
