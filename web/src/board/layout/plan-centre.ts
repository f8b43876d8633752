// The centre has a place for every pile that could be started, grouped by suit.
import { SMALLEST_CAP } from "./plan-seat";
import type { Rect, Size } from "./rect";
import { around, clamp, middle, rect } from "./rect";

export interface CentrePlan {
  /** All of it is one target for a drop. */
  area: Rect;
  /** The mat under the piles. */
  mat: Rect;
  /** By suit, then in the order that the suit's piles were started. */
  places: Rect[][];
  cap: number;
}

/** Suits side by side, and whether each suit's piles lie in a row. */
const ARRANGEMENTS = [
  [4, true],
  [2, true],
  [1, true],
  [4, false],
] as const;

export function planCentre(area: Rect, players: number, largest: Size): CentrePlan {
  const gap = clamp(Math.floor(Math.min(area.w, area.h) / 60), 2, 8);
  const options = ARRANGEMENTS.map(([across, inRow]) => {
    const [perX, perY] = inRow ? [players, 1] : [1, players];
    const apart = inRow && across > 1 ? gap * 3 : 0;
    const [cols, rows] = [across * perX, (4 / across) * perY];
    const roomW = Math.min(largest.w, (area.w - gap * 2 - apart * (across - 1)) / cols - gap);
    const h = Math.floor(Math.min(largest.h, (area.h - gap * 2) / rows - gap, roomW * 1.4));
    const w = Math.floor(Math.min(roomW, h > 75 ? h * 0.8 : h * 1.5));
    const isReadable = w >= SMALLEST_CAP * 2.4 && h >= SMALLEST_CAP * 1.8;
    const merit = w * Math.min(h, w * 1.3) * (isReadable ? 1 : Math.min(w, h) / 200);
    return { across, perX, perY, apart, cols, rows, w, h, merit };
  });
  const best = options.reduce((a, b) => (b.merit > a.merit ? b : a));
  const { across, perX, perY, apart, cols, rows, w, h } = best;
  const left = middle(area).x - (cols * (w + gap) - gap + apart * (across - 1)) / 2;
  const top = middle(area).y - (rows * (h + gap) - gap) / 2;
  const places = [0, 1, 2, 3].map((suit) =>
    Array.from({ length: players }, (_, n) => {
      const col = (suit % across) * perX + (n % perX);
      const row = Math.floor(suit / across) * perY + (n % perY);
      return rect(left + col * (w + gap) + (suit % across) * apart, top + row * (h + gap), w, h);
    }),
  );
  const all = around(places.flat());
  const rim = gap * 1.5;
  return {
    area,
    mat: rect(all.x - rim, all.y - rim, all.w + 2 * rim, all.h + 2 * rim),
    places,
    cap: Math.floor(Math.min(Math.max(SMALLEST_CAP, Math.min(w * 0.37, h * 0.54)), w / 2.35)),
  };
}
