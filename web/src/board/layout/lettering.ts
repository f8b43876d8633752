import type { Size } from "./rect";

export interface Lettering {
  /**
   * `short` has the rank beside the pip and nothing else, and `narrow` has it above. `squeezed`
   * shows only its top, under the next card of a work pile, and `edge` only its left, in the waste.
   * `twoWay` has a short one for each side of the table.
   */
  cut: "whole" | "twoWay" | "short" | "narrow" | "squeezed" | "edge";
  /** The height of the rank. */
  cap: number;
}

/** Readable at arm's length. */
export const SMALLEST_CAP = 18;

/** A picture, if that leaves the rank large enough; otherwise the largest rank that fits. */
export function letteringFor({ w, h }: Size, smallest = SMALLEST_CAP): Lettering {
  const whole = Math.max(smallest, Math.round(w * (w > 90 ? 0.28 : 0.32)));
  if (w >= whole * 2.35 && h >= whole * 3.05) return { cut: "whole", cap: whole };
  const [short, narrow] = [Math.min(h * 0.62, w / 2.35), Math.min(h * 0.42, w / 1.35)];
  return { cut: short >= narrow ? "short" : "narrow", cap: Math.floor(Math.max(short, narrow)) };
}

/** The large-index deck: the rank and its pip fill the card's width. */
export function enlarged({ cut, cap }: Lettering, { w, h }: Size): Lettering {
  const largest = Math.floor(Math.min(w / 2.35, h / 2.7));
  return { cut, cap: cut === "whole" ? Math.max(cap, largest) : cap };
}
