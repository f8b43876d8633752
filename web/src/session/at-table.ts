import type { View } from "../protocol/messages";
import type { Reactions } from "./reactions";
import type { Session } from "./session";
import type { Invitation, Source } from "./source";

/** What the screens of a table share. */
export interface AtTable {
  session: Session;
  /** The other person's, when two play on this device. */
  second?: Session;
  source: Source;
  reactions: Reactions;
  view: View;
  /** Null at a table that nobody else can reach. */
  invitation: Invitation | null;
  television: boolean;
}

/** A game against bots seats one person, on a server as on the device. */
export const takesFriends = ({ invitation, view, television }: AtTable): boolean =>
  !!invitation && (!view.deal || television);
