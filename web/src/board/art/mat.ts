// The centre's mat, with a place marked for every pile that could be started.
import { SUITS } from "../../rules/cards";
import type { CentrePlan } from "../layout/plan-centre";
import { cssOf } from "../layout/rect";
import { element, svg } from "./dom";
import * as css from "./mat.module.css";
import { cornerOf } from "./pen";
import type { Suits } from "./shapes";
import { suitShape } from "./shapes";

export function drawMat({ mat, places }: CentrePlan, suits: Suits): HTMLElement {
  const root = element("div", css.centre);
  root.setAttribute("role", "group");
  root.style.cssText = cssOf(mat);
  const marks = svg("svg", { width: mat.w, height: mat.h, "aria-hidden": "true" }, root);
  places.forEach((ofSuit, row) => {
    for (const place of ofSuit) {
      const [x, y, { w, h }] = [place.x - mat.x, place.y - mat.y, place];
      const frame = { x: x + 0.5, y: y + 0.5, width: w - 1, height: h - 1, rx: cornerOf(place) };
      const side = Math.min(w, h) / 2;
      const transform = `translate(${x + (w - side) / 2} ${y + (h - side) / 2})scale(${side / 100})`;
      svg("rect", { class: css.place, ...frame }, marks);
      svg("path", { class: css.suit, d: suitShape(SUITS.charAt(row), suits)[0], transform }, marks);
    }
  });
  return root;
}
