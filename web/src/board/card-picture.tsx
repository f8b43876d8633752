import { settings } from "../device/settings";
import type { Card } from "../rules/cards";
import { deckOf } from "../widgets/decks";
import { drawBack } from "./art/back";
import { drawFace } from "./art/face";
import { drawPaper } from "./art/pen";
import * as css from "./card-picture.module.css";

const SIZE = { w: 64, h: 88 };

/** One card, away from the table. `shows` is a face, or the number of a back. */
export function CardPicture({ shows, style }: { shows: Card | number; style?: string }) {
  const fourColours = settings.fourColours.value;
  const draw = (canvas: HTMLCanvasElement | null) => {
    const pen = canvas?.getContext("2d");
    if (!canvas || !pen) return;
    // Finer than the screen, since it may be tilted, or grow with the window.
    const scale = devicePixelRatio > 1.5 ? 6 : 3;
    [canvas.width, canvas.height] = [SIZE.w * scale, SIZE.h * scale];
    pen.scale(scale, scale);
    drawPaper(pen, SIZE);
    if (typeof shows === "number") drawBack(pen, SIZE, deckOf(shows));
    else drawFace(pen, shows, SIZE, { cut: "whole", cap: 20 }, fourColours);
  };
  return <canvas class={css.cardPicture} style={style} ref={draw} />;
}
