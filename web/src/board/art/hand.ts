// A rival's hand, and what a lost race leaves on a pile.
import type { Deck } from "../../widgets/decks";
import { CREAM, LEMON, NIGHT } from "../../widgets/decks";
import type { Size } from "../layout/rect";
import { drawPattern } from "./back";
import type { Pen } from "./pen";
import { at, fill, rounded, stroke, withShadow } from "./pen";

/** Fingers up, in a box 64 by 100. */
const GLOVE =
  "M19 80C15 70 7 62 3 52 1 44 9 41 13 48L18 56V17C18 9 28 9 28 17V9C28 1 38 1 38 9V13C38 5 48 5 48 13V24C48 16 57 16 57 24V58C57 68 54 73 52 80Z";
const BETWEEN_FINGERS = "M28 17V42M38 13V41M48 24V43";
const CUFF = { x: 14, y: 77, w: 43, h: 21 };

export const HAND_SHAPE = 0.64;

export function drawHand(pen: Pen, { h }: Size, deck: Deck): void {
  const cuff = rounded(CUFF, 5);
  at(pen, 0, 0, h / 100, () => {
    withShadow(pen, 7, 0, () => stroke(pen, GLOVE, CREAM, 5));
    fill(pen, GLOVE, deck.colour);
    stroke(pen, BETWEEN_FINGERS, deck.ink, 2);
    stroke(pen, cuff, CREAM, 5);
    drawPattern(pen, cuff, CUFF, deck, 17);
  });
}

/** Rays round a card, which leave the card itself to be read. */
export function drawClash(pen: Pen, { w, h }: Size): void {
  const rays = Array.from({ length: 12 }, (_, n) => {
    const [x, y] = [Math.cos((n * Math.PI) / 6), Math.sin((n * Math.PI) / 6)];
    const [near, far] = [0.36, n % 2 ? 0.43 : 0.48];
    return `M${w * (0.5 + x * near)} ${h * (0.5 + y * near)}L${w * (0.5 + x * far)} ${h * (0.5 + y * far)}`;
  }).join("");
  stroke(pen, rays, NIGHT, w * 0.05);
  stroke(pen, rays, LEMON, w * 0.028);
}

export const tagFont = (height: number): string => `800 ${height * 0.58}px system-ui, sans-serif`;

export function drawTag(pen: Pen, size: Size, text: string, deck: Deck): void {
  const pill = rounded({ x: 0, y: 0, ...size }, size.h / 2);
  withShadow(pen, 4, 1, () => fill(pen, pill, deck.ink));
  stroke(pen, pill, CREAM, 1.5);
  Object.assign(pen, { font: tagFont(size.h), textAlign: "center", textBaseline: "middle" });
  pen.fillStyle = "#fff";
  pen.fillText(text, size.w / 2, size.h * 0.54, size.w - size.h / 2);
}
