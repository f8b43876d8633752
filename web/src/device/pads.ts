// Score pads, in browser storage. This is a stored format: add to it, and change nothing.
import type { Rules } from "../protocol/messages";
import { load, save } from "./storage";

/** What one player counted. In a hand that is still being entered, some are missing. */
export interface Count {
  centre?: number;
  nerts?: number;
  kings?: number;
}

export interface PadHand {
  counts: Count[];
  /** Only if it matters, and more than one emptied their pile. */
  caller?: number;
}

export interface Pad {
  id: string;
  /** Of the last change. */
  at: number;
  names: string[];
  rules: Partial<Rules>;
  /** By player: cards left in their Nerts pile cost nothing. */
  no_penalty?: boolean[];
  hands: PadHand[];
  /** The hand that is being entered or corrected. */
  draft?: PadHand & { index: number };
}

/** The latest first. */
export const storedPads = (): Pad[] => load<Pad[]>("pads", []);

/** Of two copies of a pad, the later is kept. */
export function addPads(pads: Pad[]): void {
  const all = [...pads, ...storedPads()].sort((a, b) => b.at - a.at);
  save(
    "pads",
    all.filter((pad, n) => all.findIndex(({ id }) => id === pad.id) === n),
  );
}

export function deletePad(id: string): void {
  save(
    "pads",
    storedPads().filter((pad) => pad.id !== id),
  );
}
