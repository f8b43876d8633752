import type { Card } from "../rules/cards";
import { deckOf } from "../widgets/decks";
import { drawBack } from "./art/back";
import type { FaceStyle } from "./art/face";
import { drawFace } from "./art/face";
import { drawPaper } from "./art/pen";
import * as css from "./card-picture.module.css";
import { chosenStyle } from "./face-style";
import { enlarged } from "./layout/lettering";

const SIZE = { w: 64, h: 88 };

interface CardPictureProps {
  /** A face, or the number of a back. */
  shows: Card | number;
  /** Where it differs from the player's choice. */
  face?: Partial<FaceStyle>;
  style?: string;
}

/** One card, away from the table. */
export function CardPicture({ shows, face, style }: CardPictureProps) {
  const look = { ...chosenStyle(), ...face };
  const usual = { cut: "whole", cap: 20 } as const;
  const draw = (canvas: HTMLCanvasElement | null) => {
    const pen = canvas?.getContext("2d");
    if (!canvas || !pen) return;
    // Finer than the screen, since it may be tilted, or grow with the window.
    const scale = devicePixelRatio > 1.5 ? 6 : 3;
    [canvas.width, canvas.height] = [SIZE.w * scale, SIZE.h * scale];
    pen.scale(scale, scale);
    drawPaper(pen, SIZE);
    if (typeof shows === "number") drawBack(pen, SIZE, deckOf(shows));
    else drawFace(pen, shows, SIZE, look.largeIndex ? enlarged(usual, SIZE) : usual, look);
  };
  return <canvas class={css.cardPicture} style={style} ref={draw} />;
}
