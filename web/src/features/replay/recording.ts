import type { Place, RecordedHand } from "../../rules/record/hand";
import { lineOf } from "../../rules/result";
import { ownName } from "../../rules/view";
import type { AtTable } from "../../session/at-table";
import type { Access } from "../../session/source";

/** What a replay or the coach shows: a table's match, or a file. */
export interface Recording {
  hands: RecordedHand[];
  /** Only a table that others can reach has links. */
  table?: { code: string; match: number; access: Access };
  backs?: Record<string, number>;
  start: Place;
}

/** Starts at the last ended hand of a match, or with `fromStart` at its first. */
export async function recordingOfMatch(
  { source, invitation, view }: AtTable,
  match: number,
  fromStart: boolean,
): Promise<Recording> {
  const hands = await source.hands(match);
  const hand = fromStart ? 0 : hands.length - 1;
  const result = match === view.match ? view.result : undefined;
  const name = (result && lineOf(result, view.member)?.name) ?? ownName(view);
  const seat = hands[hand]?.players.indexOf(name ?? "") ?? -1;
  const seats = result?.players ?? (match === view.match ? view.seats : []);
  return {
    hands,
    table: invitation
      ? { code: invitation.info.code, match, access: invitation.access }
      : undefined,
    backs: Object.fromEntries(seats.map(({ name, back }) => [name, back])),
    start: { hand, seat: seat < 0 ? null : seat, ms: 0 },
  };
}
