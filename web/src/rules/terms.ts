// What the rule options mean for one seat.
import type { Handicap, Rules } from "../protocol/messages";
import { MAX_PLAYERS } from "../protocol/messages";

export const NO_HANDICAP: Handicap = { nerts_size: null, penalty: null, bonus: 0, flip: null };

export interface Terms {
  nerts_size: number;
  penalty: number;
  bonus: number;
  flip: number;
}

export function termsOf(rules: Rules, seat: number): Terms {
  const own = rules.handicaps[seat];
  return {
    nerts_size: own?.nerts_size ?? rules.nerts_size,
    penalty: own?.penalty ?? rules.penalty,
    bonus: own?.bonus ?? 0,
    flip: own?.flip ?? rules.flip,
  };
}

export function withHandicap(rules: Rules, seat: number, change: Partial<Handicap>): Rules {
  const length = Math.max(seat + 1, rules.handicaps.length);
  const handicaps = Array.from({ length }, (_, n) => ({
    ...NO_HANDICAP,
    ...rules.handicaps[n],
    ...(n === seat && change),
  }));
  return { ...rules, handicaps };
}

/** The seats whose scores are pooled with this one's, itself included. */
export function sideOf({ teams }: Rules, seat: number): number[] {
  return teams.length ? teams.flatMap((team, n) => (team === teams[seat] ? [n] : [])) : [seat];
}

/** The seats of each side. */
export const sidesAmong = (rules: Rules, players: unknown[]): number[][] =>
  players.map((_, seat) => sideOf(rules, seat)).filter((side, seat) => side[0] === seat);

export const placesAt = ({ teams }: Rules): number => teams.length || MAX_PLAYERS;

export function pooled(rules: Rules, points: number[]): number[] {
  return points.map((_, seat) => sideOf(rules, seat).reduce((sum, n) => sum + (points[n] ?? 0), 0));
}
