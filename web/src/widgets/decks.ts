// The six backs. Each has a pattern as well as a colour, so that colour is not the only guide.
export interface Deck {
  colour: string;
  /** Dark enough for text on cream. */
  ink: string;
  /** One tile, 20 wide. A shape with a width is a line. */
  tile: [paint: string, path: string, width?: number][];
}

export const [CREAM, LEMON, COBALT, NIGHT] = ["#fff8e8", "#ffd23f", "#1b3c8f", "#12275c"];

export const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0`;

const DECKS: Deck[] = [
  {
    colour: "#2f66d6",
    ink: "#1f4fb5",
    tile: [
      [
        CREAM,
        "M10 10C6 7 7 3 10 2c3 1 4 5 0 8 3-4 7-3 8 0-1 3-5 4-8 0 4 3 3 7 0 8-3-1-4-5 0-8-3 4-7 3-8 0 1-3 5-4 8 0",
      ],
      [LEMON, `M0 0h3L0 3zm20 0v3l-3-3zm0 20h-3l3-3zM0 20v-3l3 3z${circle(10, 10, 1.6)}`],
    ],
  },
  {
    colour: "#f5c021",
    ink: "#8a6200",
    tile: [
      [COBALT, circle(5, 5, 2.8) + circle(15, 15, 2.8)],
      [CREAM, circle(15, 5, 1.6) + circle(5, 15, 1.6)],
    ],
  },
  {
    colour: "#d2552f",
    ink: "#b8401c",
    tile: [[CREAM, "m0 3 5 5 5-5 5 5 5-5M0 13l5 5 5-5 5 5 5-5", 2.2]],
  },
  {
    colour: "#23884f",
    ink: "#1b6b45",
    tile: [
      [CREAM, "M0 0a10 10 0 0 0 20 0M0 20a10 10 0 0 0 10-10 10 10 0 0 0 10 10", 1.8],
      [LEMON, circle(10, 4, 1.6) + circle(0, 14, 1.6) + circle(20, 14, 1.6)],
    ],
  },
  {
    colour: "#8a3fa8",
    ink: "#7d349b",
    tile: [
      ["#f3d9f5", "m10 0 10 10-10 10L0 10z"],
      ["#8a3fa8", "m10 6 4 4-4 4-4-4z"],
    ],
  },
  { colour: "#17a5b5", ink: "#0a6e7a", tile: [[CREAM, "M2 0h6v20H2zm10 0h6v20h-6z"]] },
];

/** Of a player who has left. */
const PLAIN: Deck = { colour: "#888", ink: "#555", tile: [] };

export const deckOf = (back: number | undefined): Deck => DECKS[back ?? -1] ?? PLAIN;

/** For an element's `style`: the variables `--deck`, `--deck-ink` and `--tile`. */
export function deckStyle(back: number): string {
  const { colour, ink, tile } = deckOf(back);
  const shapes = tile.map(([paint, d, width]) => {
    const pen = width ? `fill="none" stroke-width="${width}" stroke` : "fill";
    return `<path d="${d}" ${pen}="${paint}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">${shapes.join("")}</svg>`;
  return `--deck:${colour};--deck-ink:${ink};--tile:url("data:image/svg+xml,${encodeURIComponent(svg)}");`;
}
