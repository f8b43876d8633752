// A note of each hand against bots, and the puzzles made from its misses. Years of them would fill
// localStorage, where the seats' tokens are, so they are in IndexedDB.
import type { Puzzle } from "../protocol/messages";
import { withOriginalPath } from "./copies";
import type { HandNote } from "./database";
import { withDatabase } from "./database";
import { distinct, fingerprint, inAgreedOrder } from "./merging";
import { change, load } from "./storage";

export interface Notes {
  hands: HandNote[];
  puzzles: Puzzle[];
}

/** Two copies of a game share their early hands, and may have played a later one differently. */
const keyOfHand = ({ id, lead }: HandNote) => `${withOriginalPath(id)} ${lead}`;

const keyOfPuzzle = ({ seat, moves, cards }: Puzzle) =>
  fingerprint([seat, moves, cards.centre, cards.seats.map(({ work }) => work)]);

function oneNote(one: HandNote, other: HandNote = one): HandNote {
  const reviews = [one.review, other.review].filter((each) => each !== undefined);
  const [review] = reviews.sort(inAgreedOrder);
  const id = withOriginalPath(one.id);
  return { id, at: Math.min(one.at, other.at), lead: one.lead, ...(review && { review }) };
}

function unitedHands(hands: HandNote[]): Map<string, HandNote> {
  const notes = new Map<string, HandNote>();
  for (const hand of hands) notes.set(keyOfHand(hand), oneNote(hand, notes.get(keyOfHand(hand))));
  return notes;
}

/** Version 2 of browser storage had them in the solo history. They move with the next that is added. */
function withThoseInSoloHistory({ hands = [], puzzles = [] }: Partial<Notes>): Notes {
  const old = load<Partial<Notes>>("journal", {});
  return { hands: [...hands, ...(old.hands ?? [])], puzzles: [...puzzles, ...(old.puzzles ?? [])] };
}

/** Adding the same again changes nothing. */
export async function addNotes(added: Partial<Notes>): Promise<void> {
  const { hands, puzzles } = withThoseInSoloHistory(added);
  await withDatabase(async (opened) => {
    const write = opened.transaction(["hands", "puzzles"], "readwrite");
    const store = write.objectStore("hands");
    await Promise.all([
      write.done,
      ...[...unitedHands(hands)].map(async ([key, note]) =>
        store.put(oneNote(note, await store.get(key)), key),
      ),
      ...puzzles.map(async (each) => write.objectStore("puzzles").put(each, keyOfPuzzle(each))),
    ]);
  });
  change<Partial<Notes>>("journal", {}, ({ hands: _hands, puzzles: _puzzles, ...rest }) => rest);
}

/** The earliest hand comes first. */
export async function storedNotes(): Promise<Notes> {
  const [hands, puzzles] = await withDatabase((opened) =>
    Promise.all([opened.getAll("hands"), opened.getAll("puzzles")]),
  );
  const all = withThoseInSoloHistory({ hands, puzzles });
  return {
    hands: [...unitedHands(all.hands).values()].sort((a, b) => a.at - b.at),
    puzzles: distinct(all.puzzles, keyOfPuzzle),
  };
}

export async function isReviewed(hand: HandNote): Promise<boolean> {
  return !!(await withDatabase((opened) => opened.get("hands", keyOfHand(hand))))?.review;
}
