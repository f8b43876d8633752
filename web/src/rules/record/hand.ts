// One hand of a record that Python has checked.
import type {
  EndStep,
  HandStep,
  MoveStep,
  RaceStep,
  RecordRefusal,
  Review,
  Step,
} from "../../protocol/messages";
import type { Card } from "../cards";

export interface RecordedHand extends HandStep {
  moves: MoveStep[];
  races: RaceStep[];
  /** None if the record stops before the hand does. */
  end?: EndStep;
}

/** A match, and the way to the coach's findings on any seat of it. */
export interface Reviewable {
  hands: RecordedHand[];
  review(hand: number, seat: number): Promise<Review>;
}

export class BadRecord extends Error {
  constructor(readonly refusal: RecordRefusal) {
    super(refusal.reason);
  }
}

export function handsIn(steps: string): RecordedHand[] {
  const hands: RecordedHand[] = [];
  for (const line of steps.split("\n").filter(Boolean)) {
    const [step, hand]: [Step, RecordedHand?] = [JSON.parse(line), hands.at(-1)];
    if (step.type === "refusal") throw new BadRecord(step);
    if (step.type === "hand") hands.push({ ...step, moves: [], races: [] });
    if (step.type === "move") hand?.moves.push(step);
    if (step.type === "race") hand?.races.push(step);
    if (step.type === "end" && hand) hand.end = step;
  }
  return hands;
}

/** A moment of a record, as one seat or everyone sees it. */
export interface Place {
  hand: number;
  seat: number | null;
  ms: number;
  /** A card to point out. */
  card?: Card;
  /** Moves that could have been made from here, with the waste's top card after each. */
  line?: { moves: string[]; shows?: (Card | null)[] };
}
