// How the cards of a work pile, and of the waste, lie over each other.
import type { Lettering } from "../layout/lettering";
import type { SeatPlan } from "../layout/plan-seat";
import type { Rect } from "../layout/rect";
import { bottom, clamp, right } from "../layout/rect";

interface Look {
  rect: Rect;
  lettering: Lettering;
}

/**
 * A long pile closes up. First its last card gives up its picture, and then the covered ranks
 * shrink. The first of those keeps more room, since a whole run is moved by it.
 */
export function fanDown(count: number, column: Rect, { card, lettering }: SeatPlan): Look[] {
  const { cap } = lettering;
  const [open, gaps] = [cap * 1.32, count - 1];
  const lastH = clamp(column.h - gaps * open * 0.9, Math.min(card.h, cap * 1.5), card.h);
  const even = Math.min(open, (column.h - lastH) / Math.max(1, gaps));
  const first = gaps > 1 ? Math.min(open, even * (even > 11 ? 1.5 : 1)) : even;
  const step = gaps > 1 ? Math.min(open, (column.h - lastH - first) / (gaps - 1)) : even;
  return Array.from({ length: count }, (_, n) => {
    const y = Math.round(column.y + (n && first + (n - 1) * step));
    const h = Math.floor(Math.min(card.h, bottom(column) - y));
    const showing = n === gaps ? h : n ? step : first;
    const look: Lettering =
      n < gaps && (showing < cap * 1.24 || lettering.cut !== "whole")
        ? { cut: "squeezed", cap: Math.floor(Math.min(cap, showing * 0.84, card.w / 2.35)) }
        : h < Math.min(card.h, cap * 2.7)
          ? { cut: n < gaps ? "squeezed" : "short", cap: Math.min(cap, Math.floor(card.w / 2.35)) }
          : lettering;
    return { rect: { x: column.x, y, w: card.w, h }, lettering: look };
  });
}

/** The top card first. It always lies in the same place, so a thumb can rest there. */
export function fanWaste(
  count: number,
  room: Rect,
  { card, lettering }: SeatPlan,
): [Look, ...Look[]] {
  const [across, down] = [(room.w - card.w) / 2, (room.h - card.h) / 2];
  const at = (depth: number): Look => {
    const x = Math.round(right(room) - card.w - across * depth);
    const y = Math.round(bottom(room) - card.h - down * depth);
    const cut = depth && across && lettering.cut === "whole" ? "edge" : lettering.cut;
    return { rect: { x, y, ...card }, lettering: { ...lettering, cut } };
  };
  const hasRoom = Math.max(across, down) >= lettering.cap * 1.1;
  const under = hasRoom ? Math.max(0, Math.min(count, 3) - 1) : 0;
  return [at(0), ...Array.from({ length: under }, (_, n) => at(n + 1))];
}
