// The centre has a row for each suit, always in the same order, and a place in it for each deck.
import type { Lettering } from "./lettering";
import { letteringFor } from "./lettering";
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

export function planCentre(area: Rect, players: number, largest: Size): CentrePlan {
  const gap = clamp(Math.floor(Math.min(area.w / players / 12, area.h / 60)), 2, 9);
  const depth = clamp(Math.floor(area.h / 60), 1, 9);
  const roomW = Math.min(largest.w, (area.w - gap * 2) / players - gap);
  const h = Math.floor(Math.min(largest.h, (area.h - gap * 2) / 4 - gap - depth, roomW * 1.5));
  const w = Math.floor(Math.min(roomW, h >= 58 ? Math.max(46, h * 0.78) : h * 1.5));
  const [across, down] = [w + gap, h + depth + gap];
  const left = middle(area).x - (players * across - gap) / 2;
  const top = middle(area).y - (4 * down - gap) / 2;
  const places = [0, 1, 2, 3].map((suit) =>
    Array.from({ length: players }, (_, n) => rect(left + n * across, top + suit * down, w, h)),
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
