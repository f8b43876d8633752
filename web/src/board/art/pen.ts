// What all the artwork is drawn with. Lengths are in CSS pixels.
import type { Rect, Size } from "../layout/rect";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const PAPER = "#fffdf6";

export const cornerOf = ({ w, h }: Size): number => Math.max(3, Math.min(w, h) * 0.09);

export function rounded({ x, y, w, h }: Rect, radius: number): Path2D {
  const [r, across, down] = [radius, w - 2 * radius, h - 2 * radius];
  const arc = `a${r} ${r} 0 0 1`;
  return new Path2D(
    `M${x + r} ${y}h${across}${arc} ${r} ${r}v${down}${arc} ${-r} ${r}h${-across}${arc} ${-r} ${-r}v${-down}${arc} ${r} ${-r}z`,
  );
}

/** A card's outline, or one that lies `inset` within it. */
export function outlineOf(size: Size, inset = 0): Path2D {
  const inner = { x: inset, y: inset, w: size.w - 2 * inset, h: size.h - 2 * inset };
  return rounded(inner, Math.max(1, cornerOf(size) - inset * 0.7));
}

const pathOf = (shape: Path2D | string): Path2D =>
  typeof shape === "string" ? new Path2D(shape) : shape;

export function fill(pen: Pen, shape: Path2D | string, paint: string | CanvasGradient): void {
  pen.fillStyle = paint;
  pen.fill(pathOf(shape));
}

export function stroke(pen: Pen, shape: Path2D | string, paint: string, width: number): void {
  Object.assign(pen, { strokeStyle: paint, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke(pathOf(shape));
}

/** Draws with the origin at (x, y), and puts the pen back as it was. */
export function at(pen: Pen, x: number, y: number, scale: number, draw: () => void): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  draw();
  pen.restore();
}

/** Draws in a box 100 wide: the largest square in the middle of `room`. */
export function within(pen: Pen, { x, y, w, h }: Rect, draw: () => void): void {
  const side = Math.min(w, h);
  if (side > 0) at(pen, x + (w - side) / 2, y + (h - side) / 2, side / 100, draw);
}

export function withShadow(pen: Pen, blur: number, drop: number, draw: () => void): void {
  // A shadow is measured in the canvas's own pixels, whatever the transform.
  const { a, b } = pen.getTransform();
  const ratio = Math.hypot(a, b);
  pen.save();
  Object.assign(pen, {
    shadowColor: "rgb(4 9 30 / 55%)",
    shadowBlur: blur * ratio,
    shadowOffsetY: drop * ratio,
  });
  draw();
  pen.restore();
}

export function drawPaper(pen: Pen, size: Size): void {
  const light = pen.createLinearGradient(0, 0, size.w * 0.3, size.h);
  light.addColorStop(0.3, PAPER);
  light.addColorStop(1, "#f6efdc");
  fill(pen, outlineOf(size), light);
  stroke(pen, outlineOf(size, 0.4), "rgb(18 39 92 / 38%)", 0.8);
}
