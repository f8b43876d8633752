// A challenge, all of which is in its link. Anyone can write one, so every field is checked.
import * as v from "valibot";
import {
  HANDICAP_OPTIONS,
  HIGHEST_LEVEL,
  MAX_PLAYERS,
  RULE_OPTIONS,
  TEAM_SIZES,
} from "../../protocol/messages";
import { between } from "../../protocol/whole-numbers";
import { pack, unpack } from "./packing";

const LONGEST_LINK = 6000;

const points = between(-300, 500);

/** A switch has no range. */
const options = (ranges: Record<string, readonly [number, number] | null>) =>
  Object.fromEntries(
    Object.entries(ranges).map(([name, range]) => [
      name,
      v.optional(range ? between(...range) : v.boolean()),
    ]),
  );

const isTeams = (teams: number[]) =>
  TEAM_SIZES.some(
    (sizes) =>
      sizes.length * sizes[0] === teams.length &&
      sizes.every((size, team) => teams.filter((each) => each === team).length === size),
  );

const Attempt = v.object({
  // No control character, and none that reorders the text round it.
  name: v.pipe(v.string(), v.regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]{1,30}$/u)),
  score: points,
  centre: between(0, 52),
  nerts: between(0, 26),
  ms: between(0, 1e9),
  tries: v.optional(between(1, 1e6)),
});

const Challenge = v.pipe(
  v.object({
    deal: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
    hand: between(1, 2000),
    bots: v.pipe(v.array(between(1, HIGHEST_LEVEL)), v.minLength(1), v.maxLength(MAX_PLAYERS - 1)),
    rules: v.strictObject({
      ...options(RULE_OPTIONS),
      handicaps: v.optional(v.array(v.strictObject(options(HANDICAP_OPTIONS)))),
      teams: v.optional(v.pipe(v.array(v.number()), v.check(isTeams))),
    }),
    from: Attempt,
    /** Each change in the sender's hand: tenths of a second, Nerts cards and score. */
    ghost: v.array(v.tuple([between(0, 1e7), between(0, 26), points])),
    reply: v.optional(Attempt),
  }),
  v.check(({ bots, rules: { handicaps = [], teams } }) => {
    const seats = bots.length + 1;
    return handicaps.length <= seats && (teams?.length ?? seats) === seats;
  }),
);

export type Challenge = v.InferOutput<typeof Challenge>;
export type Attempt = v.InferOutput<typeof Attempt>;

/** Unchanged if a link could not carry that name. */
export const signedBy = (name: string, challenge: Challenge): Challenge =>
  v.is(Attempt.entries.name, name.trim())
    ? { ...challenge, from: { ...challenge.from, name: name.trim() } }
    : challenge;

/** In at most `room` characters, for which the ghost loses detail and then the names their ends. */
export function encode(challenge: Challenge, room: number): string {
  const text = pack(challenge);
  const { ghost, from, reply } = challenge;
  if (text.length <= room) return text;
  const isKept = (_: unknown, n: number) => n % 4 !== 1 || n === ghost.length - 1;
  if (ghost.length > 2) return encode({ ...challenge, ghost: ghost.filter(isKept) }, room);
  const longest = Math.max(...[from, reply].map((each) => [...(each?.name ?? "")].length));
  const cut = (each: Attempt) => ({ ...each, name: [...each.name].slice(0, longest - 1).join("") });
  return longest > 1
    ? encode({ ...challenge, from: cut(from), reply: reply && cut(reply) }, room)
    : text;
}

/** Null if it is cut short, damaged or of a later version. */
export function decode(text: string): Challenge | null {
  try {
    return v.parse(Challenge, unpack(text.slice(0, LONGEST_LINK)));
  } catch {
    return null;
  }
}
