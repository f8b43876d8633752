// Questions that several screens ask of a view.
import type { View } from "../protocol/messages";
import { sideOf } from "./terms";

export const isHost = (view: View): boolean => view.seat !== null && view.seat === view.host;

export const maySetRules = (view: View) =>
  isHost(view) && (view.phase === "lobby" || view.phase === "finished");

export const isAloneWithBots = (view: View): boolean =>
  view.seats.every((each, seat) => each.bot || seat === view.seat);

export const hasWon = ({ rules, winner, seat }: View): boolean =>
  winner !== null && sideOf(rules, winner).includes(seat ?? -1);
