// The cards' artwork. Ranks and suits are shapes, so they look the same on every device.
import { circle, placed } from "./outline";

/** Strokes in a box 100 high. */
const RANK_STROKES: Record<string, string> = {
  A: "M9 91 38 9 67 91M20 66H56",
  2: "M11 30C11 2 65 2 65 31 65 52 24 66 11 91H67",
  3: "M12 22C22 2 63 5 63 28 63 42 48 48 34 48 52 48 66 55 66 70 66 96 20 98 10 77",
  4: "M53 91V9L8 67H69",
  5: "M62 9H19L14 47C34 33 66 39 66 64 66 96 22 99 10 78",
  6: "M59 13C32-1 10 20 10 58 10 102 66 100 66 64 66 32 18 32 10 60",
  7: "M9 9H67C48 34 35 60 30 91",
  8: "M38 47C6 47 6 9 38 9S70 47 38 47C1 47 1 91 38 91S75 47 38 47",
  9: "M17 87C44 101 66 80 66 42 66-2 10 0 10 36 10 68 58 68 66 40",
  T: "M8 21 23 9V91M76 9C44 9 44 91 76 91S108 9 76 9",
  J: "M36 9H62V64C62 100 13 100 11 68",
  Q: "M39 9C-1 9-1 91 39 91S79 9 39 9M43 65 70 93",
  K: "M14 9V91M64 9 16 58M34 42 67 91",
};

const SUIT_SHAPES: Record<string, string> = {
  S: "M50 2C34 24 5 38 5 60 5 82 34 86 45 70 44 84 39 92 31 98H69C61 92 56 84 55 70 66 86 95 82 95 60 95 38 66 24 50 2Z",
  H: "M50 96C30 75 3 57 3 33 3 4 42-2 50 26 58-2 97 4 97 33 97 57 70 75 50 96Z",
  D: "M50 0Q68 29 92 50 68 71 50 100 32 71 8 50 32 29 50 0Z",
  C: "M35 41A22 22 0 1 1 65 41 22 22 0 1 1 55 70C56 84 61 92 69 98H31C39 92 44 84 45 70A22 22 0 1 1 35 41Z",
};

/** A shape in a square 100 wide. With no `fill`, it has the suit's colour. */
interface Patch {
  d: string;
  fill?: string;
  isOutlined?: boolean;
}

const [GILT, CORAL, BLUE, NAVY, PAPER] = ["#ffd23f", "#d2552f", "#2f66d6", "#1b3c8f", "#fffdf6"];

const outlined = (fill: string, d: string): Patch => ({ d, fill, isOutlined: true });

/** What a court card's suit wears. */
const HEADWEAR: Record<string, Patch[]> = {
  J: [
    outlined(CORAL, "M60 28C60 12 72 2 90 2 90 18 78 29 60 28Z"),
    outlined(BLUE, "M26 34 42 6Q62 10 74 30Z"),
    outlined(GILT, "M6 41Q48 32 80 22L82 40Z"),
  ],
  Q: [
    outlined(GILT, "M24 40 16 20Q34 34 50 12 66 34 84 20L76 40Z"),
    outlined(CORAL, circle(15, 17, 5) + circle(50, 8, 5) + circle(85, 17, 5)),
  ],
  K: [
    outlined(GILT, "M20 40 14 8 34 22 50 3 66 22 86 8 80 40Z"),
    outlined(NAVY, "M19 33H81L80 41H20Z"),
  ],
};

const PETALS = Array.from({ length: 12 }, (_, n) => {
  const angle = (n * Math.PI) / 6;
  return circle(Math.round(50 + 40 * Math.cos(angle)), Math.round(50 + 40 * Math.sin(angle)), 10);
});
const ROSETTE = [{ d: PETALS.join(""), fill: GILT }, outlined(PAPER, circle(50, 50, 38))];

export const rankShape = (rank: string): string => RANK_STROKES[rank] ?? "";
export const suitShape = (suit: string): string => SUIT_SHAPES[suit] ?? "";

export function pictureOf(rank: string, suit: string): Patch[] {
  const pip = (x: number, y: number, scale: number) => ({
    d: placed(suitShape(suit), x, y, scale),
  });
  if (rank === "A") return [...ROSETTE, pip(25, 24, 0.5)];
  const headwear = HEADWEAR[rank];
  return headwear ? [pip(22, 44, 0.56), ...headwear] : [pip(10, 10, 0.8)];
}
