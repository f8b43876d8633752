import type { TableInfo, View } from "../protocol/messages";
import type { Reactions } from "../ui/reactions";
import type { Session } from "./session";
import type { TableSource } from "./source";

/** What the screens of a table share. */
export interface AtTable {
  session: Session;
  source: TableSource;
  reactions: Reactions;
  view: View;
  info: TableInfo;
  refreshInfo: () => void;
  television: boolean;
}
