import type { Review, Standings, TableInfo } from "../protocol/messages";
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

/** How others reach a table. */
export interface Access {
  info(): Promise<TableInfo>;
  /** The address of a picture: the invitation's QR code. */
  qr(link: string): string;
  /** The same for the link, with its code, by which a member moves to another device. */
  deviceQr(link: string, deviceCode: string): Promise<string>;
  /** The server keeps a token in a cookie, which outlasts the page's own storage in Safari. */
  keptToken(): Promise<string | null>;
  keepToken(token: string | null): Promise<unknown>;
  /** Only of a table on a phone. Its code is too long to be shown. */
  hostName?: string;
  /** Only if that phone is this one. `problem` says why friends cannot get in. */
  own?: { problem(): string | null };
}

export interface Invitation {
  access: Access;
  info: TableInfo;
  refreshInfo: () => void;
}
