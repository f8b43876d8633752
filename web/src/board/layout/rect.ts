export interface Point {
  x: number;
  y: number;
}

export interface Size {
  w: number;
  h: number;
}

export type Rect = Point & Size;

export function rect(x: number, y: number, w: number, h: number): Rect {
  return { x: Math.round(x), y: Math.round(y), w: Math.floor(w), h: Math.floor(h) };
}

export const right = (r: Rect): number => r.x + r.w;
export const bottom = (r: Rect): number => r.y + r.h;
export const middle = (r: Rect): Point => ({ x: r.x + r.w / 2, y: r.y + r.h / 2 });
export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export function same(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.w === b.w && a.h === b.h;
}

/** Zero inside. */
export function distance(point: Point, r: Rect): number {
  return Math.hypot(
    point.x - clamp(point.x, r.x, right(r)),
    point.y - clamp(point.y, r.y, bottom(r)),
  );
}

export function around(rects: Rect[]): Rect {
  const x = Math.min(...rects.map((r) => r.x));
  const y = Math.min(...rects.map((r) => r.y));
  return rect(x, y, Math.max(...rects.map(right)) - x, Math.max(...rects.map(bottom)) - y);
}

/** `count` equal columns, at most `widest` each, in the middle of `band`. */
export function columns(band: Rect, count: number, gap: number, widest = Infinity): Rect[] {
  const w = Math.floor(Math.min(widest, (band.w + gap) / count - gap));
  const start = band.x + (band.w - count * (w + gap) + gap) / 2;
  return Array.from({ length: count }, (_, n) => rect(start + n * (w + gap), band.y, w, band.h));
}

/** As `columns`, from top to bottom. */
export function rowsOf(band: Rect, count: number, gap: number, highest = Infinity): Rect[] {
  const turned = ({ x, y, w, h }: Rect) => rect(y, x, h, w);
  return columns(turned(band), count, gap, highest).map(turned);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < right(b) && b.x < right(a) && a.y < bottom(b) && b.y < bottom(a);
}

export function cssOf(r: Rect, origin: Point = { x: 0, y: 0 }): string {
  return `left:${r.x - origin.x}px;top:${r.y - origin.y}px;width:${r.w}px;height:${r.h}px;`;
}

/** Half a turn round `pivot`. With none, it stays as it is. */
export const turnedPoint = <P extends Point>(point: P, pivot?: Point): P =>
  pivot ? { ...point, x: 2 * pivot.x - point.x, y: 2 * pivot.y - point.y } : point;

export const turnedRect = (r: Rect, pivot?: Point): Rect =>
  pivot ? turnedPoint({ ...r, x: right(r), y: bottom(r) }, pivot) : r;
