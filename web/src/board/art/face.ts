// A card's face. Its rank and suit are as large as the card allows, and the picture takes the rest.
import type { Card } from "../../rules/cards";
import { isRed, suitOf } from "../../rules/cards";
import { COBALT, circle, LEMON } from "../../widgets/decks";
import type { Lettering } from "../layout/lettering";
import type { Rect, Size } from "../layout/rect";
import { drawCourt } from "./courts";
import type { Pen } from "./pen";
import { at, drawPaper, fill, outlineOf, PAPER, stroke, within } from "./pen";
import { rankShape, suitShape } from "./shapes";

const [BLACK, RED] = ["#151a30", "#cf1d2c"];
const FOUR_COLOURS: Record<string, string> = { S: BLACK, H: "#c4162a", D: "#b85200", C: "#0b5a36" };

const PETALS = Array.from({ length: 12 }, (_, n) => {
  const angle = (n * Math.PI) / 6;
  return circle(Math.round(50 + 40 * Math.cos(angle)), Math.round(50 + 40 * Math.sin(angle)), 10);
}).join("");

const colourOf = (suit: string, fourColours: boolean): string =>
  fourColours ? (FOUR_COLOURS[suit] ?? BLACK) : "HD".includes(suit) ? RED : BLACK;

/** Where the rank's and the pip's corners lie. `wide` is the rank's width. */
function cornersOf({ w, h }: Size, { cut, cap }: Lettering, wide: number): number[] {
  const top = cap * (cut === "squeezed" ? 0.1 : 0.2);
  const left = cap * (wide > cap ? 0.1 : 0.16);
  if (cut === "narrow") {
    const y = (h - cap * 2.1) / 2;
    return [(w - wide) / 2, y, (w - cap * 0.96) / 2, y + cap * 1.14];
  }
  if (cut !== "short") return [left, top, w - cap * 1.09, top];
  const [x, y] = [(w - wide - cap * 1.08) / 2, (h - cap) / 2];
  return [x, y, x + wide + cap * 0.12, y];
}

export function drawFace(
  pen: Pen,
  card: Card,
  size: Size,
  lettering: Lettering,
  fourColours: boolean,
): void {
  const [rank, suit, { cut, cap }] = [card.charAt(0), suitOf(card), lettering];
  const colour = colourOf(suit, fourColours);
  // With four colours red suits get a filled band, so that red and black differ by more than hue.
  const isBanded = fourColours && isRed(card);
  if (isBanded) {
    const height = cut === "short" || cut === "narrow" ? size.h : cap * 1.36;
    at(pen, 0, 0, 1, () => {
      pen.clip(outlineOf({ ...size, h: size.h * 2 }));
      fill(pen, outlineOf({ w: size.w, h: height }), colour);
    });
  }
  const ink = isBanded ? "#fff" : colour;
  const wide = cap * (rank === "T" ? 1.1 : 0.76);
  const [rankX = 0, rankY = 0, pipX = 0, pipY = 0] = cornersOf(size, lettering, wide);
  at(pen, rankX, rankY, cap / 100, () => stroke(pen, rankShape(rank), ink, 18));
  at(pen, pipX, pipY + cap * 0.02, cap * 0.0096, () => fill(pen, suitShape(suit), ink));
  if (cut !== "whole") return;
  const side = size.w * 0.07;
  const room = { x: side, y: cap * 1.42, w: size.w - 2 * side, h: size.h - cap * 1.42 - side };
  if (!drawCourt(pen, rank, room, colour)) drawPip(pen, card, room, colour);
}

/** Covers a face's picture with a pip under the rank, for a card that shows only its left edge. */
export function drawEdgePip(
  pen: Pen,
  suit: string,
  size: Size,
  cap: number,
  fourColours: boolean,
): void {
  at(pen, 0, 0, 1, () => {
    pen.clip(new Path2D(`M0 ${Math.ceil(cap * 1.36)}H${size.w}V${size.h}H0z`));
    drawPaper(pen, size);
  });
  at(pen, cap * 0.1, cap * 1.44, cap * 0.0092, () =>
    fill(pen, suitShape(suit), colourOf(suit, fourColours)),
  );
}

function drawPip(pen: Pen, card: Card, room: Rect, colour: string): void {
  const isAce = card.startsWith("A");
  within(pen, room, () => {
    if (isAce) {
      fill(pen, PETALS, LEMON);
      fill(pen, circle(50, 50, 38), PAPER);
      stroke(pen, circle(50, 50, 38), COBALT, 3);
    }
    const inset = isAce ? 25 : 11;
    at(pen, inset, inset - 1, 1 - inset / 50, () => fill(pen, suitShape(suitOf(card)), colour));
  });
}
