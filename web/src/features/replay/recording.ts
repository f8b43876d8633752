import type { View } from "../../protocol/messages";
import type { Place, Reviewable } from "../../rules/record/hand";
import type { AtTable } from "../../session/at-table";
import type { Access, Source } from "../../session/source";

/** What a replay or the coach shows: a table's match, or a file. */
export interface Recording extends Reviewable {
  /** Only a table that others can reach has links. */
  table?: { code: string; match: number; access: Access };
  file?: () => Promise<File>;
  start: Place;
}

export const waysInto = (source: Source, match: number): Pick<Recording, "review" | "file"> => ({
  review: (hand, seat) => source.review(match, hand, seat, true),
  file: () => source.recordFile(match),
});

/** Unless told otherwise, it starts at the last ended hand, in one's own seat. */
export async function recordingOfMatch(
  { source, invitation, view }: Pick<AtTable, "source" | "invitation"> & { view: View | null },
  match: number,
  start: Partial<Place>,
): Promise<Recording> {
  const hands = await source.hands(match);
  const hand = start.hand ?? hands.length - 1;
  const { members = [], partners = [] } = hands[hand] ?? {};
  const seat = Math.max(...[members, partners].map((each) => each.indexOf(view?.member ?? -1)));
  return {
    hands,
    ...waysInto(source, match),
    table: invitation
      ? { code: invitation.info.code, match, access: invitation.access }
      : undefined,

    start: { hand, seat: seat < 0 ? null : seat, ms: 0, ...start },
  };
}
