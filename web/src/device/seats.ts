// The seats that this browser holds, so that a reload or a second visit returns to them.
import type { Sit } from "../protocol/messages";
import { load, save } from "./storage";

export interface HeldSeat {
  code: string;
  token: string;
  name: string;
  players: string[];
  /** The table's own name, if it has one. */
  title?: string;
  /** Only of an unfinished match alone against bots, which home offers to resume. */
  totals?: number[];
  /** Only of a game against bots. */
  deal?: string;
  at: number;
}

const MOST_SEATS = 30;
const ANSWER_MS = 150;

export const heldSeats = (): HeldSeat[] => load<HeldSeat[]>("seats", []);

export function holdSeat(seat: HeldSeat): void {
  save(`token:${seat.code}`, seat.token, "tab");
  const others = heldSeats().filter(({ code }) => code !== seat.code);
  const all = [seat, ...others];
  // Of each kind, so that games against bots cannot cost anyone their seat at the family's table.
  const withBots = all.filter(({ deal }) => deal).slice(0, MOST_SEATS);
  const withPeople = all.filter(({ deal }) => !deal).slice(0, MOST_SEATS);
  save(
    "seats",
    all.filter((each) => withBots.includes(each) || withPeople.includes(each)),
  );
}

/** From another device. Of two at one table, the later is kept. */
export function addSeats(seats: HeldSeat[]): void {
  const all = [...heldSeats(), ...seats].sort((a, b) => b.at - a.at);
  const isFirst = (seat: HeldSeat, n: number) => all.findIndex((s) => s.code === seat.code) === n;
  save("seats", all.filter(isFirst));
}

export function forgetSeat(code: string, token?: string | null): void {
  save(`token:${code}`, null, "tab");
  const isGone = (seat: HeldSeat) => seat.code === code && (!token || seat.token === token);
  save(
    "seats",
    heldSeats().filter((seat) => !isGone(seat)),
  );
}

/** The table forgets what a watcher wanted when they drop, so the tab remembers it. */
export interface Watching {
  name: string;
  wish?: Sit;
  /** They chose to watch, and must not be given a seat on coming back. */
  isByChoice?: boolean;
}

export const watchingAt = (code: string) => load<Watching | null>(`watching:${code}`, null, "tab");

export function keepWatching(code: string, watching: Watching | null): void {
  save(`watching:${code}`, watching, "tab");
}

/** This tab's own token; or else the browser's, unless another tab is playing with it. */
export async function tokenToReturnWith(code: string): Promise<string | null> {
  const own = load<string | null>(`token:${code}`, null, "tab");
  const held = heldSeats().find((seat) => seat.code === code);
  if (own || !held) return own;
  const channel = new BroadcastChannel(`seat:${held.token}`);
  const inUse = await new Promise((resolve) => {
    channel.onmessage = () => resolve(true);
    channel.postMessage("anyone?");
    setTimeout(resolve, ANSWER_MS, false);
  });
  channel.close();
  return inUse ? null : held.token;
}

/** Tell other tabs, for as long as the result stays open, that this one uses `token`. */
export function answerForToken(token: string): BroadcastChannel {
  const channel = new BroadcastChannel(`seat:${token}`);
  channel.onmessage = ({ data }) => data === "anyone?" && channel.postMessage("here");
  return channel;
}

/** A television that was let in at a locked table. It is no seat, so home does not list it. */
export const screenToken = (code: string) => load<string | null>(`screen:${code}`, null, "tab");

export const keepScreenToken = (code: string, token: string | null): void =>
  save(`screen:${code}`, token, "tab");
