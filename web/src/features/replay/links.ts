// A link to a moment of a table's match.
import type { Place } from "../../rules/record/hand";

export function pathToMoment(code: string, match: number, { hand, seat, ms, card }: Place): string {
  const whose = seat === null ? "" : `&seat=${seat}`;
  return `/t/${code}/replay?match=${match}&hand=${hand + 1}${whose}&ms=${Math.round(ms)}${card ? `&card=${card}` : ""}`;
}

export function momentInLink(search: string): { match: number; start: Place } {
  const query = new URLSearchParams(search);
  const whole = (name: string, least: number) =>
    Math.max(least, Math.floor(Number.parseFloat(query.get(name) ?? "")) || 0);
  const seat = query.has("seat") ? whole("seat", 0) : null;
  return {
    match: whole("match", 1),
    start: {
      hand: whole("hand", 1) - 1,
      seat,
      ms: whole("ms", 0),
      card: query.get("card")?.slice(0, 2),
    },
  };
}
