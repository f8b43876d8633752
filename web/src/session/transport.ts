import type { Message, Request } from "../protocol/messages";

// A table pings every second, so this much silence is a dead connection.
export const SILENCE_MS = 3000;

/** Carries messages between a session and its table, wherever that runs. */
export interface Transport {
  /** Dropped if the transport is not open. */
  send(request: Request): void;
  /** Whether what is sent now could hold up a move that follows it. */
  isBusy?(): boolean;
  /** Start again, to get a fresh view. */
  reconnect(): void;
  close(): void;
}

/** Every way has been failing for a while. */
export interface Trouble {
  /** What plain HTTP was answered with, if anything. */
  status?: number;
}

export interface TransportListener {
  /** Comes again after each `lost`, since a transport keeps trying until it is closed. */
  opened(): void;
  received(message: Message): void;
  lost(trouble?: Trouble): void;
}

export type Connect = (listener: TransportListener) => Transport;
