// Sockets to the site's Nostr relays. One that works is enough.
import { signal } from "@preact/signals";
import { RELAYS } from "../../device/site";
import { Budget } from "./budget";
import type { RelayEvent } from "./sealing";
import { KIND, readSiteClock } from "./sealing";

const RETRY_MS = [500, 2000, 5000, 15_000, 60_000];
const OPENING_MS = 15_000;
// A relay that hangs up sooner than this is asked less and less often.
const STEADY_MS = 60_000;
const NONE_WORKS_MS = 6000;
const LARGEST_MESSAGE = 32_000;
const EVENTS_REMEMBERED = 500;

export type Publish = (event: RelayEvent) => void;

interface Listener {
  topics: string[];
  /** One more relay is listening. `publish` sends to that one alone. */
  joined(publish: Publish): void;
  /** It may throw, since anyone can send anything. */
  heard(event: RelayEvent): void;
}

export class Relays {
  /** For some seconds, every relay has been dead or has refused. */
  readonly haveFailed = signal(false);
  private readonly relays: Relay[];
  private readonly seen = new Set<string>();
  private readonly closing = new AbortController();
  private timer = 0;

  constructor(listener: Listener) {
    const heard = (event: RelayEvent) => {
      // Not by its id, which a relay could put on something else.
      if (this.seen.has(event.content)) return;
      if (this.seen.size >= EVENTS_REMEMBERED) this.seen.clear();
      this.seen.add(event.content);
      listener.heard(event);
    };
    this.relays = RELAYS.map((url) => new Relay(url, { ...listener, heard }, () => this.check()));
    const { signal } = this.closing;
    // A socket can die with no sign while a phone sleeps, or changes network.
    const reopen = () => document.hidden || this.reopen();
    addEventListener("online", reopen, { signal });
    document.addEventListener("visibilitychange", reopen, { signal });
    this.reopen();
  }

  readonly publish: Publish = (event) => {
    for (const relay of this.relays) relay.publish(event);
  };

  reopen(): void {
    const clock = readSiteClock();
    for (const relay of this.relays) relay.open(clock);
  }

  close(): void {
    this.closing.abort();
    for (const relay of this.relays) relay.close();
    clearTimeout(this.timer);
  }

  private check(): void {
    if (this.relays.some(({ works }) => works)) {
      clearTimeout(this.timer);
      [this.timer, this.haveFailed.value] = [0, false];
    } else {
      this.timer ||= setTimeout(() => {
        this.haveFailed.value = true;
      }, NONE_WORKS_MS);
    }
  }
}

class Relay {
  private socket: WebSocket | null = null;
  private joinedAt: number | null = null;
  private hasRefused = false;
  private failures = 0;
  private timer = 0;
  // Opening an event takes milliseconds, which a flood must not take from a hand.
  private readonly events = new Budget(5, 60);

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
    private readonly changed: () => void,
  ) {}

  get works(): boolean {
    return this.joinedAt !== null && !this.hasRefused;
  }

  open(clock?: Promise<unknown>): void {
    this.close();
    this.changed();
    this.timer = setTimeout(() => this.retry(), OPENING_MS);
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      // A policy has switched sockets off, or this is ws:// on a secure page.
      return;
    }
    const { socket } = this;
    // With no `since`: this device's clock would decide what it hears.
    const filter = { kinds: [KIND], "#t": this.listener.topics };
    socket.onopen = async () => {
      await clock;
      if (socket === this.socket) socket.send(JSON.stringify(["REQ", "table", filter]));
    };
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      try {
        if (data.length <= LARGEST_MESSAGE) this.receive(JSON.parse(data));
      } catch {}
    };
  }

  publish(event: RelayEvent): void {
    if (this.joinedAt !== null) this.socket?.send(JSON.stringify(["EVENT", event]));
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onclose = this.socket.onmessage = null;
    this.socket?.close();
    [this.socket, this.joinedAt, this.hasRefused] = [null, null, false];
  }

  private receive([type, , body]: [string, string, unknown]): void {
    if (type === "CLOSED") this.retry();
    else if (type === "OK") this.hasRefused = !body;
    else if (this.joinedAt !== null) {
      if (type === "EVENT" && this.events.spend()) this.listener.heard(body as RelayEvent);
    } else if (type === "EOSE") {
      // What came before this was stored, and is stale.
      clearTimeout(this.timer);
      this.joinedAt = performance.now();
      this.listener.joined((event) => this.publish(event));
    }
    this.changed();
  }

  private retry(): void {
    if (performance.now() - (this.joinedAt ?? Infinity) > STEADY_MS) this.failures = 0;
    this.close();
    this.changed();
    this.timer = setTimeout(() => this.open(), RETRY_MS[this.failures++] ?? RETRY_MS.at(-1));
  }
}
