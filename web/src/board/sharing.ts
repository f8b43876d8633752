// What a board needs for two people at one screen. It is fetched only for a game on the device.
import { LEFT_HALF, RIGHT_HALF } from "../device/shared-keyboard";
import type { Position } from "../rules/position";
import type { Model } from "./drawing/model";
import { planForTwo } from "./layout/plan-for-two";

/** One picture of the table, from the models of the two people at one screen. */
function sharedModel(first: Model, other: Model): Model {
  const { seat, marked } = other;
  if (seat === null) return first;
  const [ours, theirs, second] = [first.position, other.position, { seat, marked }];
  if (!ours || !theirs) return { ...first, second };
  // Each has their own move a moment before the other does.
  const played = ({ centre }: Position) => centre.flatMap(({ owners }) => owners).length;
  const { centre, seats } = played(theirs) > played(ours) ? theirs : ours;
  const seenBy = (n: number) => (n === seat ? theirs.seats : n === first.seat ? ours.seats : seats);
  const position = { centre, seats: seats.map((each, n) => seenBy(n)[n] ?? each) };
  return { ...first, position, second };
}

export const SHARING = { keyboards: [LEFT_HALF, RIGHT_HALF], arrange: planForTwo, sharedModel };

export type Sharing = typeof SHARING;
