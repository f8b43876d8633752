// Small majolica plates: eight for people to choose from, and the ten bots' portraits.
import { CHARACTERS } from "../protocol/messages";
import { circle, deckStyle, LEMON } from "./decks";
import * as css from "./emblem.module.css";

const [BLUE, CLAY, LEAF, SEA, PLUM] = ["#4a80ea", "#e2683c", "#4fb06a", "#2fb9c8", "#b06fd0"];
const [WHITE, DOUGH, LINE] = ["#fff", "#f0c177", "none"];

/** Eyes and a smile. */
const face = (x: number, y: number): [string, string] => [
  LINE,
  `M${x - 2} ${y}v.7m4-.7v.7m-4 2q2 1.8 4 0`,
];

/** Each is 24 wide, and its shapes are a fill and a path. */
const EMBLEMS: Record<string, [fill: string, path: string][]> = {
  lemon: [
    [LEMON, "M3 18c-1-7 6-13 13-10l4-1v4c1 7-7 12-13 9l-4 1z"],
    [LEAF, "M18 7c-1-5-5-5-9-4 1 3 5 5 9 4"],
  ],
  sun: [
    [CLAY, "m12 1 3 4 5-1-1 5 4 3-4 3 1 5-5-1-3 4-3-4-5 1 1-5-4-3 4-3-1-5 5 1z"],
    [LEMON, circle(12, 12, 6)],
    face(12, 10.5),
  ],
  fish: [
    [BLUE, "M1 12c4-8 12-8 16-1l6-4-2 5 2 5-6-4c-4 7-12 7-16-1"],
    [LEMON, "M9 6.3q3 5.7 0 11.4l3-.4q3-5.3 0-10.6z"],
    [LINE, "M6 11v.6"],
  ],
  flower: [
    [
      PLUM,
      "M12 12C6 9 7 2 12 1c5 1 6 8 0 11 3-6 10-5 11 0-1 5-8 6-11 0 6 3 5 10 0 11-5-1-6-8 0-11-3 6-10 5-11 0 1-5 8-6 11 0",
    ],
    [LEMON, circle(12, 12, 3)],
  ],
  cat: [
    [CLAY, "m4 3 5 4h6l5-4v11a8 7 0 0 1-16 0z"],
    [LINE, "M9 12v1m6-1v1m-3 2v1m-2 1q2 1 2-1 0 2 2 1M1 14l5 1m-5 3 5-1m17-3-5 1m5 3-5-1"],
  ],
  boat: [
    [CLAY, "M2 17h20l-4 5H6z"],
    [WHITE, "M12 1v14H3z"],
    [BLUE, "m14 5 7 10h-7z"],
  ],
  bird: [
    [SEA, "m1 8 4-2c1-5 8-4 8 3l10-3c0 9-5 13-11 13S5 14 5 10z"],
    [LEMON, "M10 12h9c-2 5-8 6-9 0"],
    [LINE, "M8 6v.6M11 19v4m3-4v4"],
  ],
  moon: [
    [LEMON, "M13 2a10 10 0 1 0 9 14A9 9 0 0 1 13 2"],
    [BLUE, "m18 4 1 3 3 1-3 1-1 3-1-3-3-1 3-1z"],
  ],
  moka: [
    [LINE, "M17 5h4v6"],
    ["#c9d1e4", "M4 4h6l2-2 2 2h3l-2 8 3 10H6l3-10-1-4zM9 12h6"],
    face(12, 16),
  ],
  pesto: [
    [LEAF, "M12 11C4 11 4 5 4 3c6 0 8 3 8 8 0-6 3-9 8-9 0 5-2 9-8 9"],
    [WHITE, "M3 11h18c0 6-3 8-5 9l1 2H7l1-2c-2-1-5-3-5-9"],
    face(12, 14),
  ],
  ragu: [
    ["#ee5a44", "M12 6C-1 2-2 22 12 22S25 2 12 6"],
    [LEAF, "m12 2 1 3 5 1-4 2-2 2-2-2-4-2 5-1z"],
    face(12, 14),
  ],
  baba: [
    [DOUGH, "m7 11 1 11h8l1-11"],
    ["#d98a3d", "M5 12C0 2 24 2 19 12z"],
    ["#ee5a44", circle(12, 3, 2)],
    face(12, 15),
  ],
  gnocco: [
    ["#ffe9a8", "M8 5h8a7 7.5 0 0 1 0 15H8A7 7.5 0 0 1 8 5M8 5v3m4-3v3m4-3v3"],
    face(12, 12),
  ],
  cannolo: [
    [WHITE, circle(5, 12, 4) + circle(19, 12, 4)],
    [DOUGH, "M4 6q8 2 16 0-4 6 0 12-8-2-16 0 4-6 0-12"],
    face(12, 10.5),
  ],
  arancino: [
    ["#f59a2b", "M12 1C8 5 3 12 3 16c0 8 18 8 18 0 0-4-5-11-9-15"],
    [LINE, "M12 6v.3M9 10v.3m6-.3v.3M6 17v.3m12-.3v.3"],
    face(12, 14),
  ],
  carciofo: [
    [PLUM, "m6 10 1-7 3 2 2-4 2 4 3-2 1 7z"],
    [LEAF, "m3 7 5 4 4-4 4 4 5-4c1 8-2 12-7 13v3h-4v-3C5 19 2 15 3 7"],
    face(12, 13),
  ],
  peperino: [
    ["#ee5a44", "M10 7c4-3 11-1 10 5-1 8-10 12-18 9 6-2 7-7 8-14"],
    [LEAF, "M10 7q2-3 5-2l1-4 2 1-1 4q3 1 3 4l-3-2-2 1-2-2z"],
    face(14.5, 12),
  ],
  espresso: [
    [LINE, "M18 11h2a2.5 2.5 0 0 1 0 5h-2M8 1q-1.5 2 0 4m4-4q-1.5 2 0 4m4-4q-1.5 2 0 4"],
    [BLUE, "M2 20h20l-3 2.5H5z"],
    [WHITE, "M4 9h15c0 7-2 11-7.5 11S4 16 4 9"],
    ["#8a4a22", "M4 9a7.5 2 0 0 1 15 0A7.5 2 0 0 1 4 9"],
    face(11.5, 13.5),
  ],
};

export const shapesOf = (name: string): [fill: string, path: string][] => EMBLEMS[name] ?? [];

export const ALL_EMBLEMS = Object.keys(EMBLEMS);

/** For a record, which has none: a bot's own portrait, or the one that goes with a deck. */
export const usualEmblem = (name: string, back: number): string =>
  ALL_EMBLEMS.find(
    (each) => each === CHARACTERS.find(([bot]) => bot === name.split(" ")[0])?.[1],
  ) ??
  ALL_EMBLEMS[back] ??
  "lemon";

/** Its rim has the colour of the player's deck. */
export function Emblem({ name, back }: { name: string; back: number }) {
  return (
    <svg
      class={css.emblem}
      data-emblem={name}
      style={deckStyle(back)}
      viewBox="-3 -3 30 30"
      aria-hidden="true"
    >
      {shapesOf(name).map(([fill, d]) => (
        <path key={d} fill={fill} d={d} />
      ))}
    </svg>
  );
}

/** A seat's, or a pair's two in the room of one. */
export function Emblems(props: { emblem: string; partnersEmblem?: string; back: number }) {
  const { emblem, partnersEmblem, back } = props;
  const first = <Emblem name={emblem} back={back} />;
  return partnersEmblem ? (
    <span class={css.pair} data-pair>
      {first}
      <Emblem name={partnersEmblem} back={back} />
    </span>
  ) : (
    first
  );
}
