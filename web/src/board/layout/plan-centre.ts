// The centre has a place for each deck's pile of each suit. A suit's places lie together, in a row or
// a column, whichever gives the larger cards.
import type { Lettering } from "./lettering";
import { letteringFor, SMALLEST_CAP } from "./lettering";
import type { Rect, Size } from "./rect";
import { around, clamp, middle, rect } from "./rect";

export interface CentrePlan {
  /** All of it is one target for a drop. */
  area: Rect;
  /** The mat under the piles. */
  mat: Rect;
  /** By suit, then in the order that the suit's piles were started. */
  places: Rect[][];
  card: Size;
  lettering: Lettering;
  /** The height of the band that says whose card it is. */
  band: number;
  /** How far a whole pile shows under its top card. */
  depth: number;
}

/** A card's size, to the usual one. */
const LARGEST = 1.25;

/** A grid, and where in it a suit's pile lies. */
interface Arrangement {
  across: number;
  down: number;
  cell(suit: number, pile: number): [column: number, row: number];
}

const inRows = (players: number, suitsInRow: number): Arrangement => ({
  across: players * suitsInRow,
  down: 4 / suitsInRow,
  cell: (suit, pile) => [(suit % suitsInRow) * players + pile, Math.floor(suit / suitsInRow)],
});

/** Of the ways to lay it out, the first that no other betters by much. `kept` is left free below. */
export function planCentre(area: Rect, players: number, usual: Size, kept = 0): CentrePlan {
  const inColumns: Arrangement = { across: 4, down: players, cell: (suit, pile) => [suit, pile] };
  const within = (room: Rect, grid: Arrangement) => arranged(room, players, usual, grid);
  const best = [inRows(players, 1), inColumns, inRows(players, 2), inRows(players, 4)].reduce(
    (one, other) => (isBetter(within(area, other), within(area, one)) ? other : one),
  );
  return within({ ...area, h: area.h - kept }, best);
}

const isBetter = (one: CentrePlan, other: CentrePlan): boolean =>
  one.card.w >= other.card.w &&
  one.card.h >= other.card.h &&
  one.lettering.cap >= Math.min(other.lettering.cap, SMALLEST_CAP) &&
  one.card.w * one.card.h > other.card.w * other.card.h * 1.04;

function arranged(area: Rect, players: number, usual: Size, grid: Arrangement): CentrePlan {
  const gap = clamp(Math.floor(Math.min(area.w / grid.across / 12, area.h / grid.down / 15)), 2, 9);
  const depth = clamp(Math.floor(area.h / grid.down / 15), 1, 9);
  const roomW = Math.min(usual.w * LARGEST, (area.w - gap * 2) / grid.across - gap);
  const roomH = (area.h - gap * 2) / grid.down - gap - depth;
  const h = Math.floor(Math.min(usual.h * LARGEST, roomH, roomW * 1.5));
  const w = Math.floor(
    Math.min(roomW, h >= 58 ? Math.max(46, h * 0.78) : Math.min(usual.w, h * 1.5)),
  );
  const [across, down] = [w + gap, h + depth + gap];
  const left = middle(area).x - (grid.across * across - gap) / 2;
  const top = middle(area).y - (grid.down * down - gap) / 2;
  const places = [0, 1, 2, 3].map((suit) =>
    Array.from({ length: players }, (_, pile) => {
      const [column, row] = grid.cell(suit, pile);
      return rect(left + column * across, top + row * down, w, h);
    }),
  );
  const [all, rim] = [around(places.flat()), gap * 1.5];
  const band = clamp(Math.round(h * 0.1), 5, 14);
  return {
    area,
    mat: rect(all.x - rim, all.y - rim, all.w + 2 * rim, all.h + depth + 2 * rim),
    places,
    card: { w, h },
    lettering: letteringFor({ w, h: h - band }),
    band,
    depth,
  };
}
