import type { HostingState, Standings, TableInfo } from "../protocol/messages";

export interface HostingChange {
  share?: boolean;
  address?: string;
}

/** Where a table's invitation, records and standings come from. */
export interface TableSource {
  info(): Promise<TableInfo>;
  record(match: number): Promise<string>;
  standings(): Promise<Standings>;
  /** A picture's address, for the QR code with which a member moves to another device. */
  deviceQr(deviceCode: string): Promise<string>;
  /** How friends reach the server, which its operator may change. */
  hosting(change: HostingChange & { key: string }): Promise<HostingState>;
  recordFile(match: number): Promise<File>;
  standingsFile(): Promise<File>;
  /** The address of the invitation's QR code. */
  qr: string;
}
