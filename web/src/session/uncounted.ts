// Gathers the moves that were drawn and did not count, so that one notice can name them all.
import type { MoveRefused, Play } from "../protocol/messages";
import type { Card } from "../rules/cards";
import { cardOf } from "../rules/play";

export interface Uncounted {
  type: "uncounted";
  cards: Card[];
  hasCall: boolean;
  /** With "table", the hand was paused, rotated or ended. */
  cause: "offline" | "beaten" | "table";
}

export class LostMoves {
  private moves: string[] = [];
  private cause: Uncounted["cause"] = "table";
  /** The latest move that had been made when the first was lost, and may fall with it. */
  private lastId = 0;

  add(moves: string[], cause: Uncounted["cause"], pending: Play[]): void {
    if (!this.moves.length) [this.cause, this.lastId] = [cause, pending.at(-1)?.id ?? 0];
    this.moves.push(...moves.filter((move) => move === "call" || cardOf(move)));
  }

  take(pending: Play[]): Uncounted[] {
    if (!this.moves.length || pending.some(({ id }) => id <= this.lastId)) return [];
    const [moves, { cause }] = [this.moves.splice(0), this];
    // A lost race has a notice of its own, which names the winner.
    if (cause === "beaten" && moves.length === 1) return [];
    const cards = [...new Set(moves.flatMap((move) => cardOf(move) ?? []))];
    return [{ type: "uncounted", cards, hasCall: moves.includes("call"), cause }];
  }
}

/** Only a move that was held up on the way can find its place long taken. */
export const causeOf = ({ code }: MoveRefused): Uncounted["cause"] =>
  code === "beaten" ? code : code === "not_playing" || code === "old_era" ? "table" : "offline";
