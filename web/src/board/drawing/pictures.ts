// Every picture is drawn once, at the screen's own resolution, and copied from then on.
import type { Card } from "../../rules/cards";
import { deckOf, LEMON } from "../../widgets/decks";
import { drawBack, drawBand, drawFoot, drawUntidy } from "../art/back";
import type { FaceStyle } from "../art/face";
import { drawEdgePip, drawFace } from "../art/face";
import { drawClash, drawHand, drawTag, HAND_SHAPE } from "../art/hand";
import type { Pen } from "../art/pen";
import {
  cornerOf,
  drawPaper,
  fill,
  outlineOf,
  PAPER,
  stroke,
  within,
  withShadow,
} from "../art/pen";
import type { Lettering } from "../layout/lettering";
import type { Size } from "../layout/rect";
import { t } from "../words";
import type { Picture } from "./figure";

export type Glow = "marked" | "held" | "locked";

const GLOWS: Record<Glow, [tint: string, ring?: string]> = {
  marked: ["rgb(90 240 130 / 12%)", "#5af082"],
  held: ["rgb(111 227 255 / 16%)", "#6fe3ff"],
  locked: ["rgb(7 15 44 / 26%)"],
};
const TURN_SIGN = "M79 50A29 29 0 1 1 69 27M71 10V29H52";
const SHADOW = 5;
// 48 MB. Past it the oldest go, and are drawn again if they are needed.
const MOST_PIXELS = 12e6;

export class Pictures {
  private readonly made = new Map<string, Picture>();
  private pixels = 0;

  constructor(
    private ratio: number,
    private readonly style: FaceStyle,
  ) {}

  /** `band` is the height that is left clear at its foot. */
  face(card: Card, size: Size, lettering: Lettering, band = 0): Picture {
    return this.card(`${card} ${lettering.cut} ${lettering.cap} ${band}`, size, (pen) =>
      drawFace(pen, card, { w: size.w, h: size.h - band }, lettering, this.style),
    );
  }

  /** As much of a face as tells its rank and suit. */
  index(card: Card, size: Size, lettering: Lettering, band: number): Picture {
    const h = lettering.cut === "whole" ? lettering.cap * 1.36 : size.h - band;
    return this.get(`index ${card}`, size, 0, (pen) => {
      pen.clip(new Path2D(`M0 0H${size.w}V${h}H0z`));
      this.copy(pen, this.face(card, size, lettering, band));
    });
  }

  /** In a rival's hand: small, tilted and off the table, so that it does not look played. */
  held(card: Card, size: Size, lettering: Lettering): Picture {
    return this.get(`held ${card}`, size, size.w / 5, (pen) => {
      pen.translate(size.w / 2, size.h / 2);
      pen.rotate(0.22);
      pen.scale(0.8, 0.8);
      pen.translate(-size.w / 2, -size.h / 2);
      withShadow(pen, size.w / 6, size.w / 10, () => fill(pen, outlineOf(size), PAPER));
      drawPaper(pen, size);
      drawFace(pen, card, size, lettering, this.style);
    });
  }

  back(back: number, size: Size): Picture {
    return this.card(`back ${back}`, size, (pen) => drawBack(pen, size, deckOf(back)));
  }

  band(back: number, size: Size, height: number): Picture {
    return this.get(`band ${back}`, size, 0, (pen) => drawBand(pen, size, height, deckOf(back)));
  }

  edgePip(suit: string, size: Size, cap: number): Picture {
    return this.get(`edge ${suit}`, size, 0, (pen) =>
      drawEdgePip(pen, suit, size, cap, this.style),
    );
  }

  blank(size: Size): Picture {
    return this.get("blank", size, SHADOW, (pen) => {
      withShadow(pen, 3, 1, () => fill(pen, outlineOf(size), PAPER));
      drawPaper(pen, size);
    });
  }

  untidy(size: Size): Picture {
    return this.get("untidy", size, SHADOW + size.h / 30, (pen) => drawUntidy(pen, size));
  }

  foot(size: Size, back?: number): Picture {
    const h = Math.ceil(cornerOf(size)) + 3;
    return this.get(`foot ${back} ${size.h}`, { w: size.w, h }, 0, (pen) =>
      drawFoot(pen, size, h, back === undefined ? undefined : deckOf(back)),
    );
  }

  /** Where a pile would lie. */
  space(size: Size, hasTurnSign: boolean): Picture {
    return this.get(`space ${hasTurnSign}`, size, 0, (pen) => {
      fill(pen, outlineOf(size), "rgb(255 248 232 / 7%)");
      stroke(pen, outlineOf(size, 1), "rgb(255 248 232 / 30%)", size.w > 46 ? 2 : 1);
      const room = { x: size.w / 5, y: 0, w: size.w * 0.6, h: size.h };
      if (hasTurnSign) within(pen, room, () => stroke(pen, TURN_SIGN, LEMON, 10));
    });
  }

  glow(glow: Glow, size: Size): Picture {
    const [tint, ring] = GLOWS[glow];
    return this.get(glow, size, 5, (pen) => {
      fill(pen, outlineOf(size), tint);
      if (!ring) return;
      // The dark rim sets it off from the yellow tray, and from any cloth.
      stroke(pen, outlineOf(size, -1), "#07240f", 7.4);
      stroke(pen, outlineOf(size, -0.6), ring, 4);
    });
  }

  /** The shadow of a card in the air. */
  shadow(size: Size): Picture {
    const blur = size.w / 6;
    return this.get("shadow", size, blur * 2, (pen) => {
      // The shape itself lies off the picture, and only its shadow falls on it.
      pen.translate(0, -2 * size.h);
      withShadow(pen, blur, 2 * size.h + blur * 0.7, () => fill(pen, outlineOf(size), PAPER));
    });
  }

  /** Drawn already turned, since a seat's hand always points the same way. */
  hand(back: number, length: number, angle: number): Picture {
    const upright = { w: length * HAND_SHAPE, h: length };
    const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
    const w = Math.round(upright.w * cos + upright.h * sin);
    const h = Math.round(upright.w * sin + upright.h * cos);
    return this.get(`hand ${back} ${angle}`, { w, h }, length / 16, (pen) => {
      pen.translate(w / 2, h / 2);
      pen.rotate(angle);
      pen.translate(-upright.w / 2, -upright.h / 2);
      drawHand(pen, upright, deckOf(back));
    });
  }

  clash(card: Size): Picture {
    const size = { w: card.w * 2, h: card.h + card.w };
    return this.get("clash", size, 2, (pen) => drawClash(pen, size));
  }

  tag(name: string, back: number, h: number): Picture {
    const text = t().first(name);
    const size = { w: Math.round(h * (0.9 + 0.34 * [...text].length)), h };
    return this.get(`tag ${back} ${text}`, size, SHADOW, (pen) =>
      drawTag(pen, size, text, deckOf(back)),
    );
  }

  /** Each is drawn again when it is needed, at `ratio`. */
  forget(ratio: number): void {
    this.ratio = ratio;
    this.made.clear();
    this.pixels = 0;
  }

  private card(key: string, size: Size, draw: (pen: Pen) => void): Picture {
    return this.get(key, size, SHADOW, (pen) => {
      this.copy(pen, this.blank(size));
      draw(pen);
    });
  }

  private copy(pen: Pen, { image, margin }: Picture): void {
    const [corner, { ratio }] = [-margin / this.ratio, this];
    pen.drawImage(image, corner, corner, image.width / ratio, image.height / ratio);
  }

  private get(name: string, { w, h }: Size, room: number, draw: (pen: Pen) => void): Picture {
    const key = `${name} ${w} ${h}`;
    const known = this.made.get(key);
    if (known) return known;
    const { ratio } = this;
    const margin = Math.ceil(room * ratio);
    const [width, height] = [Math.ceil(w * ratio) + 2 * margin, Math.ceil(h * ratio) + 2 * margin];
    const image = bitmapOf(Math.max(1, width), Math.max(1, height), (pen) => {
      pen.setTransform(ratio, 0, 0, ratio, margin, margin);
      draw(pen);
    });
    const picture = { image, size: { w, h }, margin };
    this.made.set(key, picture);
    this.pixels += width * height;
    for (const [oldKey, old] of this.made) {
      if (this.pixels <= MOST_PIXELS) break;
      this.made.delete(oldKey);
      this.pixels -= old.image.width * old.image.height;
    }
    return picture;
  }
}

function bitmapOf(width: number, height: number, draw: (pen: Pen) => void): Picture["image"] {
  // Safari has had it only since 16.4.
  const canvas = globalThis.OffscreenCanvas
    ? new OffscreenCanvas(width, height)
    : Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as Pen | null;
  if (pen) draw(pen);
  return pen && "transferToImageBitmap" in canvas ? canvas.transferToImageBitmap() : canvas;
}
