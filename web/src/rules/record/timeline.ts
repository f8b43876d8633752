// Every position of a recorded hand. With the decks known, this plays the server's part too.
import type { Rules } from "../../protocol/messages";
import type { Card } from "../cards";
import { cardOf, play, sourceOf } from "../play";
import type { Layout, Position } from "../position";
import { termsOf } from "../terms";
import type { RecordedHand, RecordedMove } from "./hand";
import { BadRecord } from "./hand";

const AGREEMENTS_TO_BLOCK = 3;

export interface Moment {
  ms: number;
  /** After the move. The deal has none. */
  position: Position;
  move?: RecordedMove;
}

export function timeline({ decks, moves, rules }: RecordedHand): Moment[] {
  let position: Position = {
    centre: [],
    seats: decks.map((deck, seat) => deal(deck, rules, seat)),
  };
  let agreements = 0;
  let isOver = false;
  const moments: Moment[] = [{ ms: 0, position }];
  for (const move of moves) {
    const before = position.seats[move.seat];
    const source = before && sourceOf(before, cardOf(move.move) ?? "");
    const shows = before && source === "nerts" ? decks[move.seat]?.[before.nerts - 2] : undefined;
    const after = play(position, { ...move, shows }, rules);
    if (typeof after === "string" || isOver) throw new BadRecord(move.line);
    if (typeof source === "string" || after.centre !== position.centre) agreements = 0;
    position = after;
    isOver = move.move === "call" || (rules.auto_call && !after.seats[move.seat]?.nerts);
    if (position.seats.every(({ stuck }) => stuck)) {
      isOver = ++agreements === AGREEMENTS_TO_BLOCK;
      const seats = position.seats.map((layout) => ({
        ...(isOver ? layout : rotated(layout)),
        stuck: false,
      }));
      position = { ...position, seats };
    }
    moments.push({ ms: move.ms, position, move });
  }
  return moments;
}

export function momentAt(moments: Moment[], ms: number): Moment | undefined {
  const next = moments.findIndex((each) => each.ms > ms);
  return moments.at(next < 0 ? -1 : Math.max(0, next - 1));
}

function deal(deck: Card[], rules: Rules, seat: number): Layout {
  const [{ nerts_size: nerts, bonus }, { work_piles }] = [termsOf(rules, seat), rules];
  const stock = deck.slice(nerts + work_piles).reverse();
  return {
    nerts,
    nertsTop: deck[nerts - 1] ?? null,
    work: deck.slice(nerts, nerts + work_piles).map((card) => [card]),
    stock: stock.length,
    waste: 0,
    wasteTop: null,
    stuck: false,
    played: 0,
    bonus,
    own: { stock, waste: [] },
  };
}

function rotated(layout: Layout): Layout {
  const gathered = [...(layout.own?.stock ?? []), ...[...(layout.own?.waste ?? [])].reverse()];
  const stock = [...gathered.slice(-1), ...gathered.slice(0, -1)];
  return { ...layout, stock: stock.length, waste: 0, wasteTop: null, own: { stock, waste: [] } };
}
