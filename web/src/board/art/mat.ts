// The centre's mat, with a place marked for every pile that could be started.
import { SUITS } from "../../rules/cards";
import type { CentrePlan } from "../layout/plan-centre";
import { cssOf } from "../layout/rect";
import { element, svg } from "./dom";
import { fitted, placed } from "./outline";
import { suitShape } from "./shapes";

export function drawMat({ mat, places, cap }: CentrePlan): HTMLElement {
  const root = element("div", "centre");
  root.setAttribute("role", "group");
  root.style.cssText = cssOf(mat);
  const marks = svg("svg", { width: mat.w, height: mat.h, "aria-hidden": "true" }, root);
  places.forEach((ofSuit, row) => {
    for (const { w, h, ...corner } of ofSuit) {
      const [x, y] = [corner.x - mat.x, corner.y - mat.y];
      const frame = { x: x + 0.5, y: y + 0.5, width: w - 1, height: h - 1, rx: cap * 0.3 };
      const middle = fitted({ x: x + w / 4, y: y + h / 4, w: w / 2, h: h / 2 });
      svg("rect", { class: "place", ...frame }, marks);
      svg("path", { class: "suit", d: placed(suitShape(SUITS.charAt(row)), ...middle) }, marks);
    }
  });
  return root;
}
