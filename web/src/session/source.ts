import type { HostingState, Review, Standings, TableInfo } from "../protocol/messages";
import type { RecordedHand } from "../rules/record/hand";

/** Where a table's records and standings come from. */
export interface Source {
  hands(match: number): Promise<RecordedHand[]>;
  /** `hand` counts from 0. */
  review(match: number, hand: number, seat: number, withPar: boolean): Promise<Review>;
  standings(): Promise<Standings>;
  recordFile(match: number): Promise<File>;
  standingsFile(): Promise<File>;
}

export interface HostingChange {
  share?: boolean;
  address?: string;
}

/** How others reach a table. */
export interface Access {
  info(): Promise<TableInfo>;
  /** The address of the invitation's QR code. */
  qr: string;
  /** A picture's address, for the QR code with which a member moves to another device. */
  deviceQr(deviceCode: string): Promise<string>;
  /** The server keeps a token in a cookie, which outlasts the page's own storage in Safari. */
  keptToken(): Promise<string | null>;
  keepToken(token: string | null): Promise<unknown>;
  /** How friends reach the server, which its operator may change. */
  hosting(change: HostingChange & { key: string }): Promise<HostingState>;
}

export interface Invitation {
  access: Access;
  info: TableInfo;
  refreshInfo: () => void;
}
