import type { Point, Size } from "../layout/rect";
import { turnedPoint } from "../layout/rect";

/** A bitmap in the screen's own pixels. */
export interface Picture {
  image: CanvasImageSource & { width: number; height: number };
  /** What it shows, in CSS pixels. Its shadow takes a margin round that. */
  size: Size;
  margin: number;
}

/** Pictures on top of each other, with their middle at a place. One object is always one look. */
export interface Figure extends Point {
  pictures: Picture[];
  scale?: number;
  /** Of its width alone, as it turns over. */
  squeeze?: number;
  angle?: number;
  alpha?: number;
}

/** As it is drawn, for a seat that is turned round `pivot`. */
export const facing = (figure: Figure, pivot?: Point): Figure =>
  pivot ? { ...turnedPoint(figure, pivot), angle: (figure.angle ?? 0) + Math.PI } : figure;

export const samePictures = (a: Picture[], b: Picture[]): boolean =>
  a.length === b.length && a.every((each, n) => each === b[n]);

/** Its corner, on whole pixels of the screen so that it stays sharp, when its middle is `at`. */
export function cornerOf({ size, margin }: Picture, at: Point, ratio: number): Point {
  return {
    x: Math.round((at.x - size.w / 2) * ratio) - margin,
    y: Math.round((at.y - size.h / 2) * ratio) - margin,
  };
}
