// The court figures, as a tile painter would do them: flat glazes within a cobalt line. Each rank
// has its own ground and outline, so that it is known before its letter is read.
import { COBALT, CREAM, circle, LEMON } from "../../widgets/decks";
import type { Rect } from "../layout/rect";
import type { Pen } from "./pen";
import { at, fill, rounded, stroke } from "./pen";

const [SKIN, CORAL, LEAF, CHESTNUT] = ["#ffe2bf", "#d2552f", "#23884f", "#8c4a1f"];
/** Stands for the suit's colour. */
const ROBE = "robe";

/** In a box 100 wide. A `line` is only drawn, and a `spot` has no line round it. */
type Glaze = [colour: string, path: string, kind?: "line" | "spot"];

const FACE: Glaze[] = [
  [SKIN, "M34 42C34 22 66 22 66 42 66 58 59 67 50 67S34 58 34 42Z"],
  ["#f7a98b", circle(40, 53, 3.6) + circle(60, 53, 3.6), "spot"],
  [COBALT, circle(43, 45, 2.1) + circle(57, 45, 2.1), "spot"],
  [COBALT, "M50.5 47 48.5 53H51", "line"],
];

const lemon = (x: number, y: number): Glaze[] => [
  [LEAF, `M${x} ${y}q-12-3-11-15 11 3 11 15q1-13 11-15 1 12-11 15`],
  [LEMON, `M${x} ${y - 2}c11 2 11 16 2 19l-2 3-2-3c-9-3-9-17 2-19`],
];

const COURTS: Record<string, { ground: string; glazes: Glaze[] }> = {
  K: {
    ground: "#b9d3ff",
    glazes: [
      [ROBE, "M-4 104C-2 76 24 66 50 66S102 76 104 104Z"],
      [CREAM, "M14 76Q30 62 50 64T86 76L66 104H34Z"],
      [
        COBALT,
        circle(27, 79, 1.8) + circle(73, 79, 1.8) + circle(35, 92, 1.8) + circle(65, 92, 1.8),
        "spot",
      ],
      ["#fff", "M32 32C22 44 22 60 32 64H68C78 60 78 44 68 32Z"],
      ...FACE,
      ["#fff", "M33 50C29 72 42 84 50 94 58 84 71 72 67 50 64 58 57 55 50 56 43 55 36 58 33 50Z"],
      [COBALT, "M38 63Q46 64 50 58 54 64 62 63M50 70V82M43 70l1 7M57 70l-1 7", "line"],
      [LEMON, "M29 36 21 7 37 20 50 2 63 20 79 7 71 36Z"],
      [CORAL, "M27 29H73L71 37H29Z"],
      [CORAL, circle(50, 19, 3), "spot"],
      [LEMON, `M87 104V58H92V104Z${circle(89.5, 52, 6.5)}`],
    ],
  },
  Q: {
    ground: "#ffe68a",
    glazes: [
      [CORAL, "M50 20C24 20 27 48 22 60 16 72 10 80 20 88H80C90 80 84 72 78 60 73 48 76 20 50 20Z"],
      [ROBE, "M10 104C12 84 28 76 50 76S88 84 90 104Z"],
      [SKIN, "M44 62V72L32 79Q50 100 68 79L56 72V62Z"],
      ["#fff", circle(43, 78, 2.4) + circle(50, 81, 2.4) + circle(57, 78, 2.4)],
      ...FACE,
      ["#cf1d2c", "M45 58Q50 55.5 55 58 50 64 45 58Z", "spot"],
      [CORAL, "M32 46C28 16 72 16 68 46 62 42 54 37 50 30 46 37 38 42 32 46Z"],
      ["#fff", "M34 26 30 13Q42 22 50 8 58 22 70 13L66 26Q50 20 34 26Z"],
      ["#2f66d6", circle(29, 11, 3) + circle(50, 6, 3.4) + circle(71, 11, 3)],
      ...lemon(84, 76),
    ],
  },
  J: {
    ground: "#bfe8c9",
    glazes: [
      [CORAL, "M56 26C58 8 76 0 98 3 94 20 80 30 56 26Z"],
      [COBALT, "M60 24Q76 12 92 7", "line"],
      [ROBE, "M8 104C10 82 28 74 50 74S90 82 92 104Z"],
      [LEMON, "M20 84 30 78 70 104H50Z"],
      [CHESTNUT, "M31 32C25 44 25 56 31 61H69C75 56 75 44 69 32Z"],
      ["#fff", "M42 62 26 72 38 76 39 84 50 78 61 84 62 76 74 72 58 62Z"],
      ...FACE,
      [COBALT, "M44 58Q50 63 56 58", "line"],
      [LEAF, "M14 34C14 16 40 8 58 13 72 17 76 26 70 33L32 40C24 41 14 40 14 34Z"],
      [LEMON, "M30 35 70 28 71 35 32 42Z"],
    ],
  },
};

/** False, with nothing drawn, if the rank is no court's. */
export function drawCourt(pen: Pen, rank: string, room: Rect, robe: string): boolean {
  const court = COURTS[rank];
  if (!court) return false;
  const panel = rounded(room, Math.min(room.w, room.h) * 0.12);
  const side = Math.min(room.w * 1.08, room.h);
  fill(pen, panel, court.ground);
  at(pen, 0, 0, 1, () => {
    pen.clip(panel);
    at(pen, room.x + (room.w - side) / 2, room.y + room.h - side, side / 100, () => {
      for (const [colour, path, kind] of court.glazes) {
        if (kind !== "line") fill(pen, path, colour === ROBE ? robe : colour);
        if (kind !== "spot") stroke(pen, path, COBALT, 1.7);
      }
    });
  });
  stroke(pen, panel, COBALT, Math.max(0.7, side / 60));
  return true;
}
