// The three sizes of a seat: one's own, a rival's whole layout, and a rival at a glance.
import type { Lettering } from "./lettering";
import { letteringFor } from "./lettering";
import type { Point, Rect, Size } from "./rect";
import { around, bottom, clamp, columns, middle, rect, right } from "./rect";

export interface SeatPlan {
  kind: "own" | "full" | "chip";
  area: Rect;
  /** Its player sits across the screen: all of it is shown turned round this, the area's middle. */
  pivot?: Point;
  /** A rival's emblem. */
  face?: Rect;
  /** The name and the score. */
  label: Rect;
  card: Size;
  lettering: Lettering;
  nerts: Rect;
  /** How far a whole Nerts pile shows under its top card. */
  depth: number;
  /** The number of Nerts cards. */
  count: Rect;
  /** Each whole column, with its room to grow. */
  work: Rect[];
  stock?: Rect;
  /** With its room to fan. */
  waste?: Rect;
}

export type OwnPiles = Required<
  Pick<SeatPlan, "label" | "nerts" | "depth" | "count" | "work" | "stock" | "waste">
>;

export function ownSeat(piles: OwnPiles): SeatPlan {
  const { label, nerts, count, work, stock, waste } = piles;
  const card = { w: nerts.w, h: nerts.h };
  const area = around([label, nerts, count, stock, waste, ...work]);
  return {
    ...piles,
    kind: "own",
    area,
    card,
    lettering: letteringFor(card, Math.min(18, card.w / 2.4)),
  };
}

/** The whole layout, if its cards would be large enough to read. */
export function rivalSeat(area: Rect, workPiles: number, text: number): SeatPlan {
  const full = fullSeat(area, workPiles, text);
  return full.card.w >= 32 ? full : chipSeat(area, text);
}

export function fullSeat(area: Rect, workPiles: number, text: number): SeatPlan {
  const pad = clamp(Math.round(Math.min(area.h, area.w / 2) / 24), 3, 12);
  const labelH = Math.min(clamp(Math.min(area.h * 0.14, area.w * 0.08), 17, 52) * text, area.h / 3);
  const face = rect(area.x + pad, area.y + pad * 0.6, labelH * 1.45, labelH * 1.45);
  const labelX = right(face) + labelH * 0.3;
  const label = rect(labelX, middle(face).y - labelH / 2, right(area) - pad - labelX, labelH);
  const top = bottom(face) + pad * 0.6 + 3;
  const body = rect(face.x, top, area.w - 2 * pad, bottom(area) - pad - top);
  const gap = Math.ceil(pad * 0.55);
  // A low seat has the count and the stock beside their neighbours, and a high one beneath them.
  const [inRow, stacked] = [
    columns(body, workPiles + 4, gap, body.h / 1.7),
    columns(body, workPiles + 2, gap, (body.h - gap) / 2.6),
  ];
  const isRow = (inRow[0]?.w ?? 0) > (stacked[0]?.w ?? 0);
  const all = isRow ? inRow : stacked;
  const w = all[0]?.w ?? 0;
  const card = { w, h: Math.floor(w * 1.3) };
  const place = (n: number): Rect => ({ ...(all.at(n) ?? body), ...card });
  const [nerts, depth] = [place(isRow ? 1 : 0), Math.floor(card.h * 0.24)];
  const ends = isRow ? 2 : 1;
  return {
    kind: "full",
    area,
    face,
    label,
    card,
    lettering: letteringFor(card, 15),
    nerts,
    depth,
    count: isRow ? place(0) : rect(nerts.x, bottom(nerts) + depth, w, card.h - depth),
    work: all.slice(ends, -ends),
    waste: place(-ends),
    stock: isRow ? place(-1) : { ...place(-1), y: body.y + card.h + gap },
  };
}

/** A name, over a face, the count and the Nerts pile: side by side, or the pile beneath. */
function chipSeat(area: Rect, text: number): SeatPlan {
  const pad = area.h < 60 || area.w < 70 ? 3 : 5;
  const labelH = Math.min(clamp(area.h * 0.2, 14, 24) * text, Math.max(14, area.h * 0.3));
  const label = rect(area.x + pad, area.y + 1, area.w - 2 * pad, labelH);
  const body = rect(label.x, bottom(label) + 1, label.w, bottom(area) - pad - bottom(label) - 1);
  const isTall = body.h > body.w * 1.15;
  const countH = isTall ? Math.min(clamp(body.h * 0.3, 20, 44), body.w / 2) : 0;
  const depth = Math.floor((body.h - countH) * 0.17);
  const h = Math.floor(Math.min(body.h - countH - depth, 84));
  const w = Math.floor(Math.min(body.w * (isTall ? 0.9 : 0.55), h >= 48 ? h * 0.8 : h * 1.6));
  const beside = isTall ? 0 : Math.min(body.w - w, body.h * 1.7);
  const nerts = rect(body.x + (body.w - w + beside) / 2, body.y + countH, w, h);
  const room = isTall ? { ...body, h: countH } : rect(nerts.x - beside, body.y, beside - 1, body.h);
  const [face, count] = halves(room);
  const card = { w, h };
  const lettering = letteringFor(card);
  return { kind: "chip", area, face, label, card, lettering, nerts, depth, count, work: [] };
}

/** A square for the face, and the rest for the count. In too small a room, the count has it all. */
function halves(room: Rect): [face: Rect | undefined, count: Rect] {
  const { x, y, w, h } = room;
  const side = Math.floor(Math.min(Math.min(w, h) - 2, Math.max(w, h) * 0.46));
  if (side < 16) return [undefined, room];
  return w > h
    ? [rect(x, y + (h - side) / 2, side, side), rect(x + side, y, w - side, h)]
    : [rect(x + (w - side) / 2, y + 1, side, side), rect(x, y + side, w, h - side)];
}

/** The plate on which the Nerts pile and its count lie. */
export function trayOf({ nerts, depth, count }: SeatPlan): Rect {
  const all = around([{ ...nerts, h: nerts.h + depth }, count]);
  const rim = clamp(Math.round(nerts.w / 20), 3, 6);
  return rect(all.x - rim, all.y - rim, all.w + 2 * rim, all.h + 2 * rim);
}
