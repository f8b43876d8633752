// Questions that several screens ask of a view.
import type { ResultLine, SeatView, View } from "../protocol/messages";

export const isBetweenMatches = (view: View): boolean =>
  view.phase === "lobby" || view.phase === "finished";

/** The others who are not here. One's own seat is never away: one is looking at it. */
export const absentees = (view: View): SeatView[] =>
  view.seats.filter((each, seat) => each.away && !each.leaving && seat !== view.seat);

export const ownName = (view: View): string | undefined =>
  view.members.find(({ member }) => member === view.member)?.name;

export const isGuest = ({ members }: View, member: number | null): boolean =>
  members.some((each) => each.member === member && each.guest);

export const maySetRules = (view: View): boolean => view.is_host && isBetweenMatches(view);

export const isAloneWithBots = (view: View): boolean =>
  view.seats.every((each, seat) => each.bot || (seat === view.seat && !each.pair));

/** As they were in the hand: a bot may since have become another character. */
export const callerIn = ({ result }: View): ResultLine | undefined =>
  result?.players[result.caller ?? -1];

/** Only such a round trip is shown. */
export const isPoor = (lagMs: number): boolean => lagMs >= 100;

/** Those who wait for a turn, the next first. */
export const namesInLine = ({ queue, members }: View): string[] =>
  queue.flatMap((member) => members.find((each) => each.member === member)?.name ?? []);
