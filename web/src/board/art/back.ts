// A card's back, and the edges of the cards that lie under one.
import type { Deck } from "../../widgets/decks";
import { CREAM } from "../../widgets/decks";
import type { Rect, Size } from "../layout/rect";
import type { Pen } from "./pen";
import { at, fill, outlineOf, stroke, withShadow } from "./pen";

/** Fills `shape`, which lies within `room`, with the deck's tiles. */
export function drawPattern(pen: Pen, shape: Path2D, room: Rect, deck: Deck, side: number): void {
  const count = (length: number) => Math.ceil(length / side) | 1;
  const [across, down] = [count(room.w), count(room.h)];
  const [left, top] = [room.x + (room.w - across * side) / 2, room.y + (room.h - down * side) / 2];
  fill(pen, shape, deck.colour);
  at(pen, 0, 0, 1, () => {
    pen.clip(shape);
    for (const [paint, path, width] of deck.tile) {
      const [one, all] = [new Path2D(path), new Path2D()];
      for (let n = 0; n < across * down; n++) {
        all.addPath(one, { e: 20 * (n % across), f: 20 * Math.floor(n / across) });
      }
      at(pen, left, top, side / 20, () =>
        width ? stroke(pen, all, paint, width) : fill(pen, all, paint),
      );
    }
  });
}

export function drawBack(pen: Pen, size: Size, deck: Deck): void {
  const inner = outlineOf(size, Math.max(2, size.w * 0.055));
  drawPattern(pen, inner, { ...size, x: 0, y: 0 }, deck, Math.max(10, size.w * 0.29));
  stroke(pen, inner, deck.ink, Math.max(0.8, size.w * 0.018));
}

/** A centre card wears a band of its back, which says whose point it is. */
export function drawBand(pen: Pen, size: Size, height: number, deck: Deck): void {
  const room = { x: 0, y: size.h - height, w: size.w, h: height };
  at(pen, 0, 0, 1, () => {
    pen.clip(outlineOf(size));
    drawPattern(pen, new Path2D(`M0 ${room.y}h${size.w}v${height}H0z`), room, deck, height * 1.7);
  });
}

/** The last `height` of a card that lies under others. */
export function drawFoot(pen: Pen, size: Size, height: number, deck?: Deck): void {
  pen.translate(0, height - size.h);
  fill(pen, outlineOf(size), CREAM);
  stroke(pen, outlineOf(size, 0.4), deck?.ink ?? "#8d8468", deck ? 0.9 : 0.6);
}

export function drawUntidy(pen: Pen, size: Size): void {
  for (const tilt of [0.055, -0.045]) {
    at(pen, size.w / 2, size.h / 2, 1, () => {
      pen.rotate(tilt);
      pen.translate(-size.w / 2, -size.h / 2);
      withShadow(pen, 3, 1, () => fill(pen, outlineOf(size), CREAM));
      stroke(pen, outlineOf(size, 0.3), "#8d8468", 0.6);
    });
  }
}
