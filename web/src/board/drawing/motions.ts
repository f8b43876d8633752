// How a card moves. Each motion gives its pose at any moment, and ends with the card at rest.
import type { Point } from "../layout/rect";
import { apart, between, clamp } from "../layout/rect";

export interface Pose extends Point {
  scale?: number;
  squeeze?: number;
  angle?: number;
  showsBack?: boolean;
}

export interface Motion {
  startsAt: number;
  ms: number;
  /** `share` runs from 0 to 1. */
  pose(share: number): Pose;
  /** It passes over other piles. */
  isInAir?: boolean;
}

/** The first frame after a tap must already show the card on its way. */
const HEAD_START_MS = 16;

export const eased = (share: number): number => 1 - (1 - share) ** 3;

export const shareOf = ({ startsAt, ms }: Pick<Motion, "startsAt" | "ms">, now: number): number =>
  clamp((now - startsAt) / ms, 0, 1);

export const flightMs = (from: Point, to: Point): number =>
  Math.min(240, 110 + apart(from, to) / 3.5);

const after = (delay: number): number => performance.now() + delay - HEAD_START_MS;

/** The back narrows to nothing, and the face widens. The face comes early, to be read at once. */
function turning(share: number): Partial<Pose> {
  const EDGE_ON = 0.28;
  if (share < EDGE_ON) return { showsBack: true, squeeze: 1 - (0.9 * share) / EDGE_ON };
  return { squeeze: 0.25 + 0.75 * eased((share - EDGE_ON) / (1 - EDGE_ON)) };
}

export function turn(at: Point, delay = 0): Motion {
  const pose = (share: number) => ({ ...at, ...turning(share) });
  return { startsAt: after(delay), ms: 130, pose };
}

export function slide(from: Pose, to: Point): Motion {
  const pose = (share: number) => between(from, to, eased(share));
  return { startsAt: after(0), ms: 110, pose };
}

export function flight(from: Pose, to: Point, { turns = false, delay = 0 } = {}): Motion {
  const { scale = 1, angle = 0 } = from;
  const pose = (share: number) => {
    const done = eased(share);
    return {
      ...between(from, to, done),
      // Its own size for most of the way: a card that lies square is much cheaper to draw.
      scale: done < 0.5 ? scale + (1 - scale) * 2 * done : 1,
      angle: angle * (1 - done),
      ...(turns && turning(share)),
    };
  };
  return { startsAt: after(delay), ms: flightMs(from, to), pose, isInAir: true };
}

export function shake(at: Point): Motion {
  const pose = (share: number) => ({ ...at, x: at.x + 7 * Math.sin(share * 16) * (1 - share) });
  return { startsAt: after(0), ms: 300, pose };
}

/** From wherever it is, against a pile that is taken, and back home. */
export function bounce(from: Point, pile: Point, home: Point): Motion {
  const [HIT, hit] = [0.3, between(home, pile, 1 - 24 / Math.max(48, apart(home, pile)))];
  const pose = (share: number) => {
    if (share < HIT) return between(from, hit, share / HIT);
    const back = (share - HIT) / (1 - HIT);
    return { ...between(hit, home, eased(back)), angle: -0.3 * Math.sin(Math.PI * eased(back)) };
  };
  return { startsAt: after(0), ms: 380, pose, isInAir: true };
}
