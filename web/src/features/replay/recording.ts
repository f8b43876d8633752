import type { Place, RecordedHand } from "../../rules/record/hand";
import { readRecord } from "../../rules/record/reading";
import { lineOf } from "../../rules/result";
import { ownName } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import type { TableSource } from "../../session/source";

/** What a replay or the coach shows: a table's match, or a file. */
export interface Recording {
  hands: RecordedHand[];
  /** A file has none, and so no link. */
  table?: { code: string; match: number; source: TableSource };
  backs?: Record<string, number>;
  start: Place;
}

/** Starts at the last ended hand of a match, or with `fromStart` at its first. */
export async function recordingOfMatch(
  { source, info, view }: AtTable,
  match: number,
  fromStart: boolean,
): Promise<Recording> {
  const hands = readRecord(await source.record(match));
  const hand = fromStart ? 0 : hands.length - 1;
  const result = match === view.match ? view.result : undefined;
  const name = (result && lineOf(result, view.member)?.name) ?? ownName(view);
  const seat = hands[hand]?.players.indexOf(name ?? "") ?? -1;
  const seats = result?.players ?? (match === view.match ? view.seats : []);
  return {
    hands,
    table: { code: info.code, match, source },
    backs: Object.fromEntries(seats.map(({ name, back }) => [name, back])),
    start: { hand, seat: seat < 0 ? null : seat, ms: 0 },
  };
}
