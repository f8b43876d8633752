import { drawFace } from "./art/face";
import type { Size } from "./layout/rect";

/** `size` is in ems, each the height of the rank. */
export function CardFace({ card, size }: { card: string; size: Size }) {
  const draw = (element: HTMLElement | null) => {
    if (!element) return;
    const [w, h] = [size.w * 100, size.h * 100];
    const face = drawFace(card, { w, h }, 100, { cut: "whole" });
    face.setAttribute("viewBox", `0 0 ${w} ${h}`);
    element.replaceChildren(face);
  };
  return <div class="card up" style={`width:${size.w}em;height:${size.h}em`} ref={draw} />;
}
