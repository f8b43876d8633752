// The game's sounds. Cards are paper. What must stand out from them is wood, or a glazed plate.
import type { Layer } from "./synthesis";

export interface Cue {
  /** `random` makes each rendering a little different. */
  layers(random: () => number): Layer[];
  /** From 0 to 1. */
  peak: number;
  /** Its pitch means something, so it is not varied. */
  isTuned?: boolean;
  vibration?: number[];
}

/** A card's corner let go against the pile, and the table under it. */
const snap = (at = 0, level = 1): Layer[] => [
  { at, ms: 22, hz: 3600, q: 1.1, level },
  { at: at + 2, ms: 55, hz: 1200, q: 1.2, level: level * 0.6 },
  { at: at + 2, ms: 70, hz: 230, q: 1.6, level: level * 0.4 },
];

const slide = (at = 0, ms = 85, level = 0.4): Layer => ({
  at,
  ms,
  hz: 1700,
  toHz: 3800,
  q: 1,
  level,
  swell: 0.55,
});

const flick = (at: number, level: number, random: () => number): Layer => ({
  at,
  ms: 20,
  hz: 2300 + 1900 * random(),
  q: 1.5,
  level,
});

const riffle = (cards: number, ms: number, random: () => number): Layer[] =>
  Array.from({ length: cards }, (_, n) =>
    flick(((n + random() * 0.5) / cards) ** 0.85 * ms, 0.45 + 0.5 * random(), random),
  );

const slap = (): Layer[] => [
  { at: 0, ms: 60, hz: 1900, q: 0.9, level: 1 },
  { at: 0, ms: 170, hz: 170, q: 1.4, level: 0.9 },
];

const wood = (at: number, hz: number, level = 1): Layer => ({
  at,
  ms: 130,
  hz,
  level,
  overtones: [2.7, 4.9],
});

const plate = (at: number, hz: number, ms = 420): Layer => ({
  at,
  ms,
  hz,
  level: 0.8,
  overtones: [2.32, 4.25],
});

const peal = (pitches: number[], every: number, from = 0): Layer[] =>
  pitches.map((hz, n) => plate(from + n * every, hz, n === pitches.length - 1 ? 750 : 420));

export const CUES = {
  flip: {
    layers: (random) => [
      slide(0, 60, 0.25),
      flick(8, 0.6, random),
      flick(30, 0.7, random),
      ...snap(54, 0.6),
    ],
    peak: 0.3,
  },
  work: { layers: () => [slide(), ...snap(62, 0.45)], peak: 0.35, vibration: [6] },
  centre: { layers: () => snap(), peak: 0.6, vibration: [12] },
  rival: { layers: () => [slide(0, 110, 0.2), ...snap(100, 0.7).slice(1)], peak: 0.16 },
  wrong: { layers: () => [wood(0, 196), wood(85, 185)], peak: 0.35, vibration: [40] },
  deal: {
    layers: (random) => [...riffle(34, 620, random), slide(640, 200), ...snap(820, 0.6)],
    peak: 0.4,
  },
  rotation: { layers: (random) => [...riffle(12, 260, random), slide(270, 140)], peak: 0.4 },
  tick: { layers: () => [wood(0, 880)], peak: 0.25, isTuned: true },
  go: { layers: () => [...snap(), plate(0, 1319, 600)], peak: 0.5, isTuned: true, vibration: [30] },
  rivalClose: {
    layers: () => [0, 105, 210].map((at) => wood(at + 120, 587)),
    peak: 0.45,
    isTuned: true,
  },
  wonRace: { layers: () => [plate(0, 1175, 200), plate(75, 1760, 380)], peak: 0.42, isTuned: true },
  lostRace: {
    layers: () => [...slap(), wood(50, 415, 0.9), wood(170, 294, 1.1)],
    peak: 0.55,
    isTuned: true,
    vibration: [20, 40, 20],
  },
  mayCall: {
    layers: () => peal([1047, 1319, 1568], 70),
    peak: 0.45,
    isTuned: true,
    vibration: [30, 30, 30],
  },
  call: {
    layers: () => [...slap(), plate(30, 392, 800), plate(30, 466, 800)],
    peak: 0.65,
    isTuned: true,
    vibration: [120],
  },
  ownCall: {
    layers: () => [...slap(), ...peal([784, 1047, 1319, 2093], 80, 60)],
    peak: 0.7,
    isTuned: true,
    vibration: [120],
  },
  win: {
    layers: () => peal([523, 659, 784, 659, 784, 1047, 1568], 140),
    peak: 0.55,
    isTuned: true,
  },
} satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;
