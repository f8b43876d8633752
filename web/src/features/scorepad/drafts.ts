// A hand on its way into a pad.
import type { Draft, Pad, PadHand } from "../../device/pads";
import { figuresOf } from "../../device/pads";

/** A new hand is for whoever is at the table now, and anyone whose figures are already in it. */
function forThoseHere(pad: Pad, draft: Draft): Draft {
  if (draft.index < pad.hands.length) return draft;
  const counts = pad.names.map((_, player) => {
    const { out: _out, ...count } = draft.counts[player] ?? {};
    const isTyped = Object.values(count).some((figure) => figure !== undefined);
    return pad.left?.[player] && !isTyped ? { out: true } : count;
  });
  return { ...draft, counts };
}

const asItStands = (pad: Pad, index: number): Draft =>
  forThoseHere(pad, { index, ...(pad.hands[index] ?? { counts: [] }) });

export const unfinishedAt = (pad: Pad, index: number): Draft | undefined =>
  pad.unfinished?.find((each) => each.index === index);

const withUnfinished = (pad: Pad, drafts: Draft[]): Pad => ({
  ...pad,
  unfinished: drafts.length ? drafts : undefined,
});

/** Closes the draft, and keeps whatever has been typed in it. */
export function setAside({ draft, ...pad }: Pad): Pad {
  const isTyped = draft && `${figuresOf(draft)}` !== `${figuresOf(asItStands(pad, draft.index))}`;
  return isTyped ? withUnfinished(pad, [...(pad.unfinished ?? []), draft]) : pad;
}

export function takeUp(before: Pad, index: number): Pad {
  const pad = setAside(before);
  const others = (pad.unfinished ?? []).filter((each) => each.index !== index);
  return withUnfinished(
    { ...pad, draft: forThoseHere(pad, unfinishedAt(pad, index) ?? asItStands(pad, index)) },
    others,
  );
}

const withHands = (pad: Pad, index: number, ...hands: PadHand[]): Pad => ({
  ...pad,
  hands: [...pad.hands.slice(0, index), ...hands, ...pad.hands.slice(index + 1)],
  draft: undefined,
});

/** Only a new hand gives the pad a new date. */
export function addUp(pad: Pad, now: number): Pad {
  if (!pad.draft) return pad;
  const { index, ...hand } = pad.draft;
  return { ...withHands(pad, index, hand), at: index < pad.hands.length ? pad.at : now };
}

/** Deletes the hand that is being corrected. */
export function strikeOut(pad: Pad): Pad {
  if (!pad.draft) return pad;
  const { index } = pad.draft;
  const movedUp = (each: Draft) => (each.index > index ? { ...each, index: each.index - 1 } : each);
  return withUnfinished(withHands(pad, index), (pad.unfinished ?? []).map(movedUp));
}
