// The seats that this browser holds, so that a reload or a second visit returns to them.
import type { Join, Sit } from "../protocol/messages";
import { change, load, save } from "./storage";

export interface HeldSeat {
  code: string;
  token: string;
  name: string;
  players: string[];
  /** The table's own name, if it has one. */
  title?: string;
  /** Only of an unfinished match alone against bots, which home offers to resume. */
  totals?: number[];
  /** A match was open when it was last seen. */
  isUnfinished?: boolean;
  /** Only of a game against bots. */
  deal?: string;
  at: number;
}

/** A table can have several, such as two people's on one tablet. The first is the one in use. */
export const heldSeats = (): HeldSeat[] => load<HeldSeat[]>("seats", []);

export const changeSeats = (edit: (seats: HeldSeat[]) => HeldSeat[]): void =>
  change("seats", [], edit);

const without = (seats: HeldSeat[], code: string, token?: string | null) =>
  seats.filter((seat) => seat.code !== code || (token && seat.token !== token));

export function holdSeat(seat: HeldSeat): void {
  save(`token:${seat.code}`, seat.token, "tab");
  changeSeats((seats) => [seat, ...without(seats, seat.code, seat.token)]);
}

/** With no token, every seat at that table. */
export function forgetSeat(code: string, token?: string | null): void {
  save(`token:${code}`, null, "tab");
  changeSeats((seats) => without(seats, code, token));
}

/** The table forgets what a watcher wanted when they drop, so the tab remembers it. */
export interface Watching {
  wish?: Sit;
  /** They chose to watch, and must not be given a seat on coming back. */
  isByChoice?: boolean;
}

export const watchingAt = (code: string) => load<Watching | null>(`watching:${code}`, null, "tab");

export function keepWatching(code: string, watching: Watching | null): void {
  save(`watching:${code}`, watching, "tab");
}

/** This tab's own token; or else the browser's, unless another tab is playing with it. */
export function wayBackTo(code: string): Pick<Join, "token" | "unless_in_use"> | undefined {
  const own = load<string | null>(`token:${code}`, null, "tab");
  const held = heldSeats().find((seat) => seat.code === code);
  return own ? { token: own } : held && { token: held.token, unless_in_use: true };
}

/** For reading a table, which any of this browser's tokens allows. */
export const anyToken = (code: string): string | undefined =>
  load<string | null>(`token:${code}`, null, "tab") ??
  screenToken(code) ??
  heldSeats().find((seat) => seat.code === code)?.token;

/** A television that was let in at a locked table. It is no seat, so home does not list it. */
export const screenToken = (code: string) => load<string | null>(`screen:${code}`, null, "tab");

export const keepScreenToken = (code: string, token: string | null): void =>
  save(`screen:${code}`, token, "tab");
