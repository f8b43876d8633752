import type { Message, Request } from "../../src/protocol/messages";
import type { Transport, TransportListener } from "../../src/session/transport";

/** A transport whose other end is the test. */
export class FakeTransport implements Transport {
  reconnections = 0;
  isClosed = false;
  hasFullBuffer = false;
  private isOpen = false;
  private sent: Request[] = [];

  constructor(private readonly listener: TransportListener) {}

  send(request: Request): void {
    if (this.isOpen) this.sent.push(request);
  }

  isBusy(): boolean {
    return this.hasFullBuffer;
  }

  reconnect(): void {
    this.reconnections++;
    this.lose();
  }

  close(): void {
    this.isClosed = true;
    this.isOpen = false;
  }

  open(): void {
    this.isOpen = true;
    this.listener.opened();
  }

  lose(): void {
    this.isOpen = false;
    this.listener.lost();
  }

  deliver(...messages: Message[]): void {
    for (const message of messages) this.listener.received(message);
  }

  /** What was sent since the last call. */
  take(): Request[] {
    return this.sent.splice(0);
  }
}
