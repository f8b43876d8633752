// The file of a player's own data. This is a stored format: add to it, and change nothing.
import * as v from "valibot";
import type { settings } from "../../device/settings";
import { HIGHEST_LEVEL, MAX_PLAYERS } from "../../protocol/messages";
import { between } from "../../protocol/whole-numbers";

export const FORMAT = 1;

const count = between(0, Number.MAX_SAFE_INTEGER);
const points = between(-1e9, 1e9);
const time = between(0, 8e15);
const flag = v.boolean();

const rules = v.record(v.string(), v.union([v.number(), flag, v.null()]));

const SETTINGS = {
  name: v.string(),
  secondName: v.string(),
  language: v.nullable(v.string()),
  sound: flag,
  volume: between(0, 100),
  hands: flag,
  leftHanded: flag,
  suits: v.picklist(["french", "italian"]),
  largeIndex: flag,
  fourColours: flag,
  cloth: v.picklist(["blue", "green", "dark"]),
  autoCall: flag,
  twoTaps: flag,
  keys: flag,
  ownKeys: v.record(v.string(), v.string()),
  keyPlaces: v.record(v.string(), v.string()),
  highlight: v.nullable(flag),
  explain: v.nullable(flag),
  houseRules: rules,
  matchesPlayed: count,
  bots: v.pipe(v.array(between(1, HIGHEST_LEVEL)), v.maxLength(MAX_PLAYERS - 1)),
  rivalsBeaten: between(0, HIGHEST_LEVEL),
  hadLesson: flag,
  evenMatch: flag,
  toTarget: flag,
  emblem: v.nullable(v.picklist(["lemon", "sun", "fish", "flower", "cat", "boat", "bird", "moon"])),
  comfort: v.nullable(v.picklist(["child", "relaxed"])),
} satisfies Record<keyof typeof settings, v.GenericSchema>;

const Seat = v.object({
  code: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{6,120}$/)),
  token: v.string(),
  name: v.string(),
  players: v.array(v.string()),
  title: v.optional(v.string()),
  totals: v.optional(v.array(points)),
  deal: v.optional(v.string()),
  isUnfinished: v.optional(flag),
  at: time,
});

export const Game = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,80}$/)),
  at: time,
  summary: v.object({
    players: v.array(v.string()),
    totals: v.array(points),
    has_dealt: flag,
    is_unfinished: flag,
  }),
  token: v.nullish(v.string()),
  secondToken: v.optional(v.string()),
  hosting: v.optional(
    v.object({ code: Seat.entries.code, secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)) }),
  ),
  log: v.array(v.object({ at: time, body: v.string() })),
});

const PAD_HAND = {
  counts: v.array(v.partial(v.object({ centre: count, nerts: count, kings: count, out: flag }))),
  caller: v.optional(count),
};

const Draft = v.object({ ...PAD_HAND, index: count });

const Pad = v.object({
  id: v.string(),
  at: time,
  names: v.pipe(v.array(v.string()), v.minLength(2), v.maxLength(12)),
  rules,
  no_penalty: v.optional(v.array(v.boolean())),
  left: v.optional(v.array(v.boolean())),
  hands: v.array(v.object(PAD_HAND)),
  draft: v.optional(Draft),
  unfinished: v.optional(v.array(Draft)),
  history: v.optional(v.array(v.string())),
});

const card = v.pipe(v.string(), v.regex(/^[A2-9TJQK][SHDC]$/));
const date = v.pipe(v.string(), v.isoDate());

const SeatCards = v.object({
  nerts: between(0, 26),
  nerts_top: v.nullable(card),
  work: v.pipe(v.array(v.array(card)), v.minLength(1), v.maxLength(6)),
  stock: between(0, 52),
  waste: between(0, 52),
  waste_top: v.nullable(card),
  stuck: flag,
  played: count,
  bonus: count,
});

const Puzzle = v.object({
  cards: v.object({
    centre: v.array(v.array(card)),
    owners: v.array(v.array(count)),
    seats: v.pipe(v.array(SeatCards), v.minLength(2), v.maxLength(MAX_PLAYERS)),
  }),
  seat: between(0, MAX_PLAYERS - 1),
  moves: v.array(v.string()),
});

const Account = v.object({
  deal: v.number(),
  pace: v.number(),
  choices: v.number(),
  chance: v.number(),
});

const Days = v.record(
  date,
  v.object({
    path: v.string(),
    match: count,
    at: v.optional(time),
    leads: v.array(v.number()),
    pars: v.record(v.string(), v.number()),
    level: v.optional(between(1, HIGHEST_LEVEL)),
    isLate: v.optional(flag),
    try: v.optional(count),
  }),
);

const SoloHistory = v.object({
  hands: v.array(
    v.object({
      id: v.string(),
      at: time,
      lead: v.number(),
      review: v.optional(
        v.object({
          pace: v.number(),
          misses: count,
          level: v.nullable(v.number()),
          account: v.optional(Account),
        }),
      ),
    }),
  ),
  days: Days,
  rungDays: v.optional(Days, {}),
  runs: v.record(date, count),
  puzzles: v.array(Puzzle),
  challenges: v.array(v.string()),
  tries: v.optional(v.array(v.string()), []),
});

const TALLY = { wins: count, counted: v.record(v.string(), points) };

const Bests = v.object({
  hand: points,
  inCentre: count,
  ...TALLY,
  won: v.optional(v.array(v.string())),
  tallies: v.optional(v.array(v.object(TALLY))),
});

export const PlayerData = v.object({
  cheppalle_data: v.literal(FORMAT),
  settings: v.partial(v.object(SETTINGS)),
  bests: v.nullable(Bests),
  seats: v.array(Seat),
  games: v.array(Game),
  pads: v.optional(v.array(Pad), []),
  journal: v.optional(SoloHistory),
});

export type PlayerData = v.InferOutput<typeof PlayerData>;
export type Game = v.InferOutput<typeof Game>;
