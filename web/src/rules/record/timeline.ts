// Every position of a recorded hand, followed as a watcher follows a live one.
import type { MoveStep } from "../../protocol/messages";
import { play } from "../play";
import type { Position } from "../position";
import { positionOfCards } from "../position";
import type { RecordedHand } from "./hand";

export interface Moment {
  ms: number;
  /** After the move. The deal has none. */
  position: Position;
  move?: MoveStep;
}

export function timeline({ cards, moves, rules }: RecordedHand): Moment[] {
  let position = positionOfCards(cards);
  const moments: Moment[] = [{ ms: 0, position }];
  for (const move of moves) {
    const after = move.cards ? positionOfCards(move.cards) : play(position, move, rules);
    if (typeof after === "string") throw new Error(`the page cannot follow ${move.move}: ${after}`);
    position = after;
    moments.push({ ms: move.ms, position, move });
  }
  return moments;
}

export function momentAt(moments: Moment[], ms: number): Moment | undefined {
  const next = moments.findIndex((each) => each.ms > ms);
  return moments.at(next < 0 ? -1 : Math.max(0, next - 1));
}
