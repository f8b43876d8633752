import type { Message, Request } from "../../protocol/messages";
import type { Transport, TransportListener } from "../transport";

// The server pings every second, so this much silence is a dead connection.
const SILENCE_MS = 3000;
const CONNECTING_MS = 6000;
const RETRY_MS = [0, 250, 500, 1000, 1500];

/** A WebSocket that answers pings and comes back by itself. */
export class Socket implements Transport {
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: TransportListener,
  ) {
    const { signal } = this.closing;
    const hurry = () => !this.socket && !document.hidden && this.connect();
    addEventListener("online", hurry, { signal });
    document.addEventListener("visibilitychange", hurry, { signal });
    this.connect();
  }

  send(request: Request): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  reconnect(): void {
    if (this.closing.signal.aborted) return;
    this.abandon();
    const delay = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0;
    // At random, so that a restarted server is not met by everyone at once.
    this.after(delay * (0.7 + 0.6 * Math.random()), () => this.connect());
    this.listener.lost();
  }

  close(): void {
    this.closing.abort();
    this.abandon();
  }

  private connect(): void {
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.after(CONNECTING_MS, () => this.reconnect());
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.reconnect();
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      if (message.type === "ping") this.send({ type: "pong", id: message.id });
      if (message.type === "view" || message.type === "knocking") this.failures = 0;
      this.after(SILENCE_MS, () => this.reconnect());
      this.listener.received(message);
    };
  }

  private abandon(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
