// A card's face. Its rank and suit are as large as the card allows, and the picture takes the rest.
import type { Card } from "../../rules/cards";
import { isRed, suitOf } from "../../rules/cards";
import { COBALT, circle, LEMON } from "../../widgets/decks";
import type { Lettering } from "../layout/lettering";
import type { Rect, Size } from "../layout/rect";
import { drawCourt } from "./courts";
import type { Pen } from "./pen";
import { at, drawPaper, fill, outlineOf, PAPER, stroke, within } from "./pen";
import { pipsOf } from "./pips";
import type { Suits } from "./shapes";
import { rankShape, suitShape } from "./shapes";

/** How a player likes the cards. */
export interface FaceStyle {
  suits: Suits;
  largeIndex: boolean;
  fourColours: boolean;
}

/** On a narrower card, ten pips would be specks. */
const NARROWEST_WITH_PIPS = 60;

const [BLACK, RED] = ["#151a30", "#cf1d2c"];
const FOUR_COLOURS: Record<string, string> = { S: BLACK, H: "#c4162a", D: "#b85200", C: "#0b5a36" };

type Box = Omit<Rect, "h">;

const PETALS = Array.from({ length: 12 }, (_, n) => {
  const angle = (n * Math.PI) / 6;
  return circle(Math.round(50 + 40 * Math.cos(angle)), Math.round(50 + 40 * Math.sin(angle)), 10);
}).join("");

const colourOf = (suit: string, { fourColours }: FaceStyle): string =>
  fourColours ? (FOUR_COLOURS[suit] ?? BLACK) : "HD".includes(suit) ? RED : BLACK;

/** With its corner at (x, y). `banded` is white, on a band of its colour. */
function drawSuit(pen: Pen, suit: string, style: FaceStyle, { x, y, w }: Box, banded = false) {
  const [[shape, detail], colour] = [suitShape(suit, style.suits), colourOf(suit, style)];
  at(pen, x, y, w / 100, () => {
    fill(pen, shape, banded ? "#fff" : colour);
    if (detail) fill(pen, detail, banded ? colour : "HD".includes(suit) ? LEMON : "#b9d3ff");
  });
}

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
  style: FaceStyle,
): void {
  const [rank, suit, { cut, cap }] = [card.charAt(0), suitOf(card), lettering];
  if (cut === "twoWay") {
    const half = () =>
      drawFace(pen, card, { ...size, h: size.h / 2 }, { cut: "short", cap }, style);
    half();
    at(pen, size.w, size.h, -1, half);
    stroke(pen, `M${size.w * 0.14} ${size.h / 2}H${size.w * 0.86}`, "rgb(18 39 92 / 25%)", 1);
    return;
  }
  const colour = colourOf(suit, style);
  // With four colours red suits get a filled band, so that red and black differ by more than hue.
  const isBanded = style.fourColours && isRed(card);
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
  drawSuit(pen, suit, style, { x: pipX, y: pipY + cap * 0.02, w: cap * 0.96 }, isBanded);
  if (cut !== "whole") return;
  const side = size.w * 0.07;
  const room = { x: side, y: cap * 1.42, w: size.w - 2 * side, h: size.h - cap * 1.42 - side };
  const hasRoom = size.w >= NARROWEST_WITH_PIPS && room.h > room.w * 0.8;
  const pips = hasRoom && !style.largeIndex && pipsOf(rank);
  if (pips) {
    const w = (Math.min(room.w, room.h) * pips.size) / 100;
    for (const [x = 0, y = 0] of pips.places) {
      const place = {
        x: room.x + (room.w * x) / 100 - w / 2,
        y: room.y + (room.h * y) / 100 - w / 2,
      };
      drawSuit(pen, suit, style, { ...place, w });
    }
  } else if (!drawCourt(pen, rank, room, colour)) drawPip(pen, card, room, style);
}

/** Covers a face's picture with a pip under the rank, for a card that shows only its left edge. */
export function drawEdgePip(
  pen: Pen,
  suit: string,
  size: Size,
  cap: number,
  style: FaceStyle,
): void {
  at(pen, 0, 0, 1, () => {
    pen.clip(new Path2D(`M0 ${Math.ceil(cap * 1.36)}H${size.w}V${size.h}H0z`));
    drawPaper(pen, size);
  });
  drawSuit(pen, suit, style, { x: cap * 0.1, y: cap * 1.44, w: cap * 0.92 });
}

function drawPip(pen: Pen, card: Card, room: Rect, style: FaceStyle): void {
  const isAce = card.startsWith("A");
  within(pen, room, () => {
    if (isAce) {
      fill(pen, PETALS, LEMON);
      fill(pen, circle(50, 50, 38), PAPER);
      stroke(pen, circle(50, 50, 38), COBALT, 3);
    }
    const inset = isAce ? 25 : 11;
    drawSuit(pen, suitOf(card), style, { x: inset, y: inset - 1, w: 100 - 2 * inset });
  });
}
