// Score pads, in browser storage. This is a stored format: add to it, and change nothing.
import type { Rules } from "../protocol/messages";
import { beginsWith, distinct, fingerprint, inAgreedOrder } from "./merging";
import { change, load } from "./storage";

/** What one player counted. In a hand that is still being entered, some are missing. */
export interface Count {
  centre?: number;
  nerts?: number;
  kings?: number;
  /** They sat this hand out. A hand has no count at all for those who came after it. */
  out?: boolean;
}

export interface PadHand {
  counts: Count[];
  /** Only if it matters, and more than one emptied their pile. */
  caller?: number;
}

export type Draft = PadHand & { index: number };

export interface Pad {
  /** A copy that went on differently on another device is ORIGINAL~SOMETHING. */
  id: string;
  /** Of the latest hand. */
  at: number;
  names: string[];
  rules: Partial<Rules>;
  /** By player: cards left in their Nerts pile cost nothing. */
  no_penalty?: boolean[];
  /** By player: they keep their points, and are in no new hand. */
  left?: boolean[];
  hands: PadHand[];
  /** The hand that is being entered or corrected. */
  draft?: Draft;
  /** Those that were left half done, to go on with. */
  unfinished?: Draft[];
  /** A fingerprint of each state that it has been in. It tells which of two copies came from which. */
  history?: string[];
}

/** The latest first. */
export const storedPads = (): Pad[] => [...load<Pad[]>("pads", [])].sort((a, b) => b.at - a.at);

export const figuresOf = ({ counts, caller }: PadHand) => [
  ...counts.flatMap(({ centre, nerts, kings }) => [centre, nerts, kings]),
  caller,
];

const CONTENTS = ["names", "rules", "no_penalty", "left", "hands"] as const;

const stateOf = ({ names, rules, no_penalty, left, hands }: Pad): string =>
  fingerprint([
    names.map((name, player) => [
      name,
      !!no_penalty?.[player],
      ...(left?.[player] ? ["left"] : []),
    ]),
    Object.entries(rules).sort(inAgreedOrder),
    hands.map(figuresOf),
  ]);

/** With none stored, it is as if the hands had been entered one by one. */
function historyOf(pad: Pad): string[] {
  const after = (hands: number) => stateOf({ ...pad, hands: pad.hands.slice(0, hands) });
  return pad.history ?? [0, ...pad.hands.map((_, n) => n + 1)].map(after);
}

/** `edit` may be called again. It gets the pad as it is stored, which another tab may have changed. */
export function changePad(id: string, edit: (pad: Pad) => Pad): void {
  const edited = (before: Pad): Pad => {
    const pad = edit(before);
    if (CONTENTS.every((part) => pad[part] === before[part])) return pad;
    const [earlier, state] = [historyOf(before), stateOf(pad)];
    return { ...pad, history: earlier.at(-1) === state ? earlier : [...earlier, state] };
  };
  change<Pad[]>("pads", [], (pads) => pads.map((each) => (each.id === id ? edited(each) : each)));
}

export function deletePad(id: string): void {
  change<Pad[]>("pads", [], (pads) => pads.filter((pad) => pad.id !== id));
}

/** New ones, or another device's. A copy gives way only to one that went on from it. */
export function addPads(added: Pad[]): void {
  change<Pad[]>("pads", [], (own) => added.reduce(withPad, own));
}

const originalOf = ({ id }: Pad) => id.split("~")[0];

function withPad(pads: Pad[], added: Pad): Pad[] {
  const copies = pads.filter((each) => originalOf(each) === originalOf(added));
  const cameFrom = (later: Pad, earlier: Pad) => beginsWith(historyOf(later), historyOf(earlier));
  const inPlaceOf = (old: Pad, pad: Pad) =>
    pads.map((each) => (each === old ? { ...pad, id: old.id } : each));
  const same = copies.find((each) => stateOf(each) === stateOf(added));
  const later = copies.find((each) => cameFrom(each, added));
  const earlier = copies.find((each) => cameFrom(added, each));
  if (same) {
    const [longer = same] = [same, added].sort(
      (a, b) =>
        historyOf(b).length - historyOf(a).length || inAgreedOrder(historyOf(a), historyOf(b)),
    );
    // Version 2 gave a pad the date of any look at it, so the earlier date is the true one.
    return inPlaceOf(same, {
      ...withDrafts(same, added),
      history: longer.history,
      at: Math.min(same.at, added.at),
    });
  }
  if (later) return inPlaceOf(later, withDrafts(later, added));
  if (earlier) return inPlaceOf(earlier, withDrafts(added, earlier));
  const isTaken = copies.some(({ id }) => id === added.id);
  const id = `${originalOf(added)}~${fingerprint([stateOf(added), copies.map(({ id }) => id)])}`;
  return [...pads, isTaken ? { ...added, id } : added];
}

/** With what is half typed in `other`, unless the hands have moved on. Of two, the fuller is kept. */
function withDrafts(pad: Pad, other: Pad): Pad {
  if (pad.hands.length !== other.hands.length || pad.names.length !== other.names.length)
    return pad;
  const typed = (draft: Draft) => figuresOf(draft).filter((each) => each !== undefined).length;
  const all = [pad, other].flatMap(({ draft = [], unfinished = [] }) => unfinished.concat(draft));
  all.sort((a, b) => typed(b) - typed(a) || inAgreedOrder(figuresOf(a), figuresOf(b)));
  const drafts = distinct(all, ({ index }) => index);
  const draft = drafts.find(({ index }) => index === pad.draft?.index);
  const unfinished = drafts.filter((each) => each !== draft);
  return { ...pad, draft, unfinished: unfinished.length ? unfinished : undefined };
}
