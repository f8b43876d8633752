import type { Message, Request } from "../../protocol/messages";

/** One try at reaching a table, by one way. After `close` it tells its listener nothing more. */
export interface Connection {
  send(request: Request): void;
  /** Whether what is sent now could hold nothing else up. */
  isIdle(): boolean;
  close(): void;
}

export interface ConnectionListener {
  opened(): void;
  received(message: Message): void;
  /** With the HTTP status, if there was one. */
  failed(status?: number): void;
}

export type Way = "socket" | "polling";

export type OpenConnection = (listener: ConnectionListener) => Connection;

export type Ways = Record<Way, OpenConnection>;
