import type { ComponentChildren } from "preact";
import type { Session } from "../../session/session";
import type { Access, Source } from "../../session/source";
import type { Connect } from "../../session/transport";

/** Says why a phone's table cannot be reached: on the invitation, on a page, or over the table. */
export type Absence = (place: "form" | "page" | "table") => ComponentChildren;

/** All that differs between a table on a server, on this phone and on someone else's. */
export interface WayToTable {
  code: string;
  access: Access;
  source: Source;
  connect: Connect;
  absence?: Absence;
  /** Shown beside the table's screens. */
  banner?: (session: Session) => ComponentChildren;
}
