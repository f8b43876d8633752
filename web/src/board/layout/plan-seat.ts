// The three sizes of a seat: one's own, a rival's whole layout, and a rival at a glance.
import type { Rect, Size } from "./rect";
import { around, bottom, clamp, columns, rect, right } from "./rect";

export interface SeatPlan {
  kind: "own" | "full" | "chip";
  area: Rect;
  label: Rect;
  card: Size;
  /** The height of a rank, which is also the unit of a card's artwork. */
  cap: number;
  nerts: Rect;
  /** Each whole column, with its room to grow. */
  work: Rect[];
  stock?: Rect;
  /** With its room to fan. */
  waste?: Rect;
}

export const SMALLEST_CAP = 18;

export function ownSeat(
  piles: Required<Pick<SeatPlan, "label" | "nerts" | "work" | "stock" | "waste">>,
): SeatPlan {
  const { label, nerts, work, stock, waste } = piles;
  return {
    ...piles,
    kind: "own",
    area: around([label, nerts, stock, waste, ...work]),
    card: { w: nerts.w, h: nerts.h },
    cap: Math.max(SMALLEST_CAP, Math.round(nerts.w * (nerts.w > 90 ? 0.27 : 0.32))),
  };
}

export function fullSeat(area: Rect, workPiles: number): SeatPlan {
  const pad = clamp(Math.round(area.h / 28), 3, 12);
  const label = rect(
    area.x + pad,
    area.y + pad,
    area.w - 2 * pad,
    clamp(Math.min(area.h * 0.16, area.w * 0.1), 18, 48),
  );
  const top = bottom(label) + pad;
  const body = rect(label.x, top, label.w, bottom(area) - pad - top);
  const gap = Math.ceil(pad * 0.55);
  const [first = body, ...rest] = columns(body, workPiles + 2, gap, (body.h - gap) / 2.4);
  const last = rest.pop() ?? body;
  const card = { w: first.w, h: Math.floor(Math.min(first.w * 1.36, (body.h - gap) / 2)) };
  return {
    kind: "full",
    area,
    label,
    card,
    cap: Math.round(card.w * 0.37),
    nerts: { ...first, ...card },
    work: rest,
    waste: { ...last, ...card },
    stock: { ...last, ...card, y: top + card.h + gap },
  };
}

export function chipSeat(area: Rect): SeatPlan {
  const isWide = area.w > area.h * 2.4;
  const h = isWide ? area.h - 8 : Math.round(area.h * 0.56);
  const card = {
    w: Math.floor(isWide ? Math.max(h * 0.9, 40) : Math.min(area.w * 0.56, h * 1.4)),
    h,
  };
  const inset = isWide ? 4 : 3;
  return {
    kind: "chip",
    area,
    label: isWide ? { ...area, w: area.w - card.w - inset } : area,
    card,
    cap: Math.floor(Math.min(card.w * 0.4, h * 0.6)),
    nerts: rect(right(area) - card.w - inset, bottom(area) - h - inset, card.w, h),
    work: [],
  };
}
