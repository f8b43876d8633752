// Where a replay comes from: a table's match, a link to a moment of one, or a file.
import { signal } from "@preact/signals";
import { request, tablePath } from "../net/api";
import type { RecordedHand } from "./hand";
import type { Place } from "./player";
import { readRecord, textOf } from "./record";
import { timeline } from "./timeline";

export const LARGEST_FILE_MB = 50;

export interface ReplaySource {
  hands: RecordedHand[];
  /** A file has none, and so no link. */
  table?: { code: string; match: number };
  backs?: Record<string, number>;
  start: Place;
}

/** What the replay or the coach is showing. */
export const replaySource = signal<ReplaySource | null>(null);

export async function fetchHands(code: string, match: number): Promise<RecordedHand[]> {
  return readRecord(await (await request(`${tablePath(code)}/record?match=${match}`)).text());
}

export async function handsInFile(file: File): Promise<RecordedHand[]> {
  const hands = readRecord(textOf(await file.arrayBuffer()));
  // Played through now, so that an illegal move is reported before anything is shown.
  for (const hand of hands) timeline(hand);
  return hands;
}

export function pathToMoment(code: string, match: number, { hand, seat, ms }: Place): string {
  const whose = seat === null ? "" : `&seat=${seat}`;
  return `/t/${code}/replay?match=${match}&hand=${hand + 1}${whose}&ms=${Math.round(ms)}`;
}

export function momentInLink(search: string): { match: number; start: Place } {
  const query = new URLSearchParams(search);
  const whole = (name: string, least: number) =>
    Math.max(least, Math.floor(Number(query.get(name))) || 0);
  const seat = query.has("seat") ? whole("seat", 0) : null;
  return {
    match: whole("match", 1),
    start: { hand: whole("hand", 1) - 1, seat, ms: whole("ms", 0) },
  };
}
