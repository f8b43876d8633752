import type { View } from "../protocol/messages";
import type { Reactions } from "../ui/reactions";
import type { Session } from "./session";
import type { Invitation, TableSource } from "./source";

/** What the screens of a table share. */
export interface AtTable {
  session: Session;
  source: TableSource;
  reactions: Reactions;
  view: View;
  /** Null at a table that nobody else can reach. */
  invitation: Invitation | null;
  television: boolean;
}

/** A game against bots seats one person, on a server as on the device. */
export const takesFriends = ({ invitation, view, television }: AtTable): boolean =>
  !!invitation && (!view.deal || television);
