// Shapes as SVG path data, moved and scaled here rather than by the browser: each transform
// in the page costs a little in every frame, and a table would have hundreds.
import type { Rect } from "../layout/rect";

/** What each of a command's numbers is: a coordinate, a length, or a flag. */
const NUMBERS: Record<string, string> = { H: "x", V: "y", A: "llfffxy" };

/** Takes absolute commands only. */
export function placed(path: string, x: number, y: number, scale: number): string {
  let [roles, count] = ["xy", 0];
  return path.replace(/[A-Z]|-?[\d.]+/g, (word) => {
    if (word >= "A") {
      [roles, count] = [NUMBERS[word] ?? "xy", 0];
      return word;
    }
    const role = roles[count++ % roles.length];
    if (role === "f") return ` ${word}`;
    const value = Number(word) * scale + (role === "x" ? x : role === "y" ? y : 0);
    return ` ${Math.round(value * 100) / 100}`;
  });
}

/** The largest square in the middle of `room`, as the place for a shape 100 wide. */
export function fitted({ x, y, w, h }: Rect): [x: number, y: number, scale: number] {
  const side = Math.max(0, Math.min(w, h));
  return [x + (w - side) / 2, y + (h - side) / 2, side / 100];
}

export function circle(x: number, y: number, radius: number): string {
  const half = `A${radius} ${radius} 0 0 1`;
  return `M${x - radius} ${y}${half} ${x + radius} ${y}${half} ${x - radius} ${y}Z`;
}
