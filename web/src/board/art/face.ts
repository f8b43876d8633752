// Lays out a card's face, in pixels. `cap` is the height of its rank.
import type { Card } from "../../rules/cards";
import { isRed, suitOf } from "../../rules/cards";
import type { Size } from "../layout/rect";
import { svg } from "./dom";
import { fitted, placed } from "./outline";
import { pictureOf, rankShape, suitShape } from "./shapes";

export interface Look {
  /**
   * `short` has room for one line. `squeezed` shows only its top, under the next card of a work
   * pile, and `edge` only its left, in the waste.
   */
  cut: "whole" | "short" | "squeezed" | "edge";
  /** A centre card wears a band of its deck's back, under the face. */
  hasBand?: boolean;
}

export function drawFace(card: Card, size: Size, cap: number, { cut, hasBand }: Look): SVGElement {
  const [rank, suit] = [card.charAt(0), suitOf(card)];
  const w = size.w;
  const h = size.h - (hasBand ? Math.max(7, cap * 0.36) : 0);
  const face = svg("svg", {
    class: `face suit-${suit} ${isRed(card) ? "red" : "black"}`,
    width: w,
    height: h,
    "aria-hidden": "true",
  });
  const isTen = rank === "T";
  const [rankX, rankY] =
    cut === "short"
      ? [w / 2 - cap * (isTen ? 1.14 : 0.95), (h - cap) / 2]
      : [cap * (isTen ? 0.1 : 0.16), cap * (cut === "squeezed" ? 0.1 : 0.2)];
  const strokes = placed(rankShape(rank), rankX, rankY, cap / 100);
  svg("path", { class: "rank", d: strokes, "stroke-width": cap * 0.18 }, face);

  const pipX = cut === "short" ? w / 2 + cap * 0.09 : w - cap * 1.09;
  const pip =
    cut === "edge"
      ? placed(suitShape(suit), cap * 0.12, cap * 1.4, cap * 0.0086)
      : placed(suitShape(suit), pipX, rankY + cap * 0.02, cap * 0.0096);
  svg("path", { class: "pip", d: pip }, face);

  if (cut !== "whole") return face;
  const place = fitted({ x: w * 0.08, y: cap * 1.42, w: w * 0.84, h: h - cap * 1.62 });
  for (const { d, fill, isOutlined } of pictureOf(rank, suit)) {
    const paint = fill ? { fill } : { class: "picture" };
    const outline = isOutlined ? { class: "outlined", "stroke-width": 3 * place[2] } : {};
    svg("path", { d: placed(d, ...place), ...paint, ...outline }, face);
  }
  return face;
}
