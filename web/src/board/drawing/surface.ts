// The table's canvas. A frame repaints only where its figures differ from the frame before.
import { element } from "../art/dom";
import type { Rect, Size } from "../layout/rect";
import { around, overlap, rect } from "../layout/rect";
import * as css from "./board.module.css";
import type { Figure } from "./figure";
import { cornerOf } from "./figure";

export class Surface {
  readonly canvas = element("canvas", css.surface) as HTMLCanvasElement;
  private readonly pen = this.canvas.getContext("2d");
  private drawn = new Map<Figure, Rect>();

  private ratio = 1;

  constructor(private readonly size: Size) {
    this.canvas.setAttribute("aria-hidden", "true");
  }

  /** Empties it, and gives it `ratio` pixels to one of CSS's. */
  reset(ratio: number): void {
    const { canvas, size } = this;
    this.ratio = ratio;
    this.drawn.clear();
    [canvas.width, canvas.height] = [Math.ceil(size.w * ratio), Math.ceil(size.h * ratio)];
    // Exactly its own pixels, or the browser would stretch it and blur every card.
    canvas.style.cssText = `width:${canvas.width / ratio}px;height:${canvas.height / ratio}px`;
  }

  /** From the lowest to the highest. */
  paint(figures: Figure[]): void {
    const [before, stale] = [this.drawn, [] as Rect[]];
    this.drawn = new Map();
    for (const figure of figures) {
      const known = before.get(figure);
      const bounds = known ?? this.boundsOf(figure);
      this.drawn.set(figure, bounds);
      if (known) before.delete(figure);
      else addTo(stale, bounds);
    }
    for (const bounds of before.values()) addTo(stale, bounds);
    for (const area of stale) this.repaint(area);
  }

  /** Safari counts a canvas against a small budget until it is collected. */
  release(): void {
    this.canvas.width = this.canvas.height = 0;
  }

  private repaint(area: Rect): void {
    const { pen } = this;
    if (!pen) return;
    pen.save();
    pen.beginPath();
    pen.rect(area.x, area.y, area.w, area.h);
    pen.clip();
    pen.clearRect(area.x, area.y, area.w, area.h);
    this.drawn.forEach((bounds, figure) => {
      if (!overlap(bounds, area)) return;
      if (figure.alpha !== undefined) pen.globalAlpha = figure.alpha;
      if (isSquare(figure)) this.drawSquare(pen, figure);
      else this.drawTurned(pen, figure);
      if (figure.alpha !== undefined) pen.globalAlpha = 1;
    });
    pen.restore();
  }

  private drawSquare(pen: CanvasRenderingContext2D, figure: Figure): void {
    for (const picture of figure.pictures) {
      const { x, y } = cornerOf(picture, figure, this.ratio);
      pen.drawImage(picture.image, x, y);
    }
  }

  private drawTurned(pen: CanvasRenderingContext2D, figure: Figure): void {
    const { x, y, scale = 1, squeeze = 1, angle = 0 } = figure;
    const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
    pen.save();
    // Smoothing costs several times as much, and on a fine screen no eye misses it.
    pen.imageSmoothingEnabled = this.ratio < 2;
    pen.transform(cos * squeeze, sin * squeeze, -sin, cos, x * this.ratio, y * this.ratio);
    for (const { image } of figure.pictures)
      pen.drawImage(image, -image.width / 2, -image.height / 2);
    pen.restore();
  }

  /** In the screen's pixels. */
  private boundsOf(figure: Figure): Rect {
    const box = around(
      figure.pictures.map((picture) => {
        const { width: w, height: h } = picture.image;
        return { ...cornerOf(picture, figure, this.ratio), w, h };
      }),
    );
    if (isSquare(figure)) return box;
    const { scale = 1, angle = 0 } = figure;
    const [cos, sin] = [Math.abs(Math.cos(angle)) * scale, Math.abs(Math.sin(angle)) * scale];
    const [w, h] = [box.w * cos + box.h * sin + 6, box.w * sin + box.h * cos + 6];
    return rect(figure.x * this.ratio - w / 2, figure.y * this.ratio - h / 2, w, h);
  }
}

const isSquare = ({ scale = 1, squeeze = 1, angle = 0 }: Figure): boolean =>
  scale === 1 && squeeze === 1 && angle === 0;

/** Areas that meet become one, so that no pixel is painted twice. */
function addTo(areas: Rect[], area: Rect): void {
  const met = areas.findIndex((each) => overlap(each, area));
  if (met < 0) areas.push(area);
  else addTo(areas, around([area, ...areas.splice(met, 1)]));
}
