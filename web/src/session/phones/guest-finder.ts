// The host listens for guests' offers. Unasked, it says one thing on a relay: that it is back.
import { signal } from "@preact/signals";
import { generateSecretKey } from "nostr-tools/pure";
import type { Description } from "./attempt";
import { Attempt, isDescription, ROUTE_MS, SETTLED_MS } from "./attempt";
import { Budget } from "./budget";
import type { PhoneTable } from "./invitation";
import { aliasOf } from "./invitation";
import type { Publish } from "./relays";
import { Relays } from "./relays";
import type { RelayEvent } from "./sealing";
import { Seal, siteTime, topicOf } from "./sealing";

const [MOST_CONNECTED, MOST_TRYING] = [40, 16];
const TRY_MS = 30_000;
const FRESH_MS = 60_000;
const BLOCKED_SHOWN_MS = 120_000;

interface FinderListener {
  /** Returns what to do when the connection has gone. */
  found(connection: RTCPeerConnection, hangUp: () => void): () => void;
  /** How many entries the table's log has. */
  length(): number;
  /** Another device has a copy of the table that has gone further. */
  outdone(): void;
}

export class GuestFinder {
  readonly relays: Relays;
  /** The latest guest whose offers come, and who cannot be reached. */
  readonly blocked = signal<{ guest: string } | null>(null);
  private readonly trying = new Map<string, Attempt>();
  private readonly connected = new Map<string, { number: number; hangUp: () => void }>();
  private readonly signer = generateSecretKey();
  private readonly ownSeal: Seal;
  private readonly tries = new Budget(1, 30);
  private readonly announcements = new Budget(0.2, 12);
  private since = 0;

  /** Nobody can be waiting for a table that `isNew`. */
  constructor(
    private readonly table: PhoneTable,
    private readonly secret: Uint8Array,
    isNew: boolean,
    private readonly listener: FinderListener,
  ) {
    this.ownSeal = new Seal(secret, table.key);
    const quietUntil = performance.now() + (isNew ? ROUTE_MS : 0);
    let hasBeenHidden = false;
    addEventListener("visibilitychange", () => (hasBeenHidden = true), { once: true });
    this.relays = new Relays({
      topics: [aliasOf(table, "offers"), aliasOf(table, "here")],
      joined: (publish) => {
        this.since ||= siteTime();
        if (hasBeenHidden || performance.now() >= quietUntil) this.announce(publish);
      },
      heard: (event) =>
        topicOf(event) === aliasOf(table, "here") ? this.hearRival(event) : this.hearGuest(event),
    });
  }

  close(): void {
    this.relays.close();
    for (const attempt of this.trying.values()) attempt.close();
    for (const { hangUp } of this.connected.values()) hangUp();
  }

  private announce(publish: Publish): void {
    if (!this.announcements.spend()) return;
    const here = { length: this.listener.length(), since: this.since, at: siteTime() };
    publish(this.ownSeal.event(aliasOf(this.table, "here"), here, this.signer));
  }

  /** A table that was carried to a new phone is still on the old one, and only one may host it. */
  private hearRival(event: RelayEvent): void {
    const { length, since, at } = this.ownSeal.open(event) as Record<string, number>;
    if (since === this.since || !(Math.abs(siteTime() - Number(at)) < FRESH_MS)) return;
    const lead = Number(length) - this.listener.length() || Number(since) - this.since;
    if (lead > 0) this.listener.outdone();
    else this.announce(this.relays.publish);
  }

  private hearGuest(event: RelayEvent): void {
    const guest = event.pubkey;
    const seal = new Seal(this.secret, guest);
    const offer = seal.open(event);
    if (!isDescription(offer, "offer")) return;
    const earlier = this.trying.get(guest);
    if (offer.attempt === earlier?.number) earlier.hear(offer);
    else if (offer.attempt > ((earlier ?? this.connected.get(guest))?.number ?? 0)) {
      if (this.tries.spend()) this.answer(guest, seal, offer);
      if (earlier && earlier.age > 2 * SETTLED_MS) this.watchSecondTry(guest);
    }
  }

  private answer(guest: string, seal: Seal, offer: Description): void {
    const [oldest = guest] = this.trying.size < MOST_TRYING ? [] : this.trying.keys();
    for (const each of [oldest, guest]) {
      this.trying.get(each)?.close();
      this.trying.delete(each);
    }
    let gone = () => {};
    const hangUp = () => {
      attempt.close();
      if (this.connected.get(guest)?.hangUp === hangUp) this.connected.delete(guest);
      gone();
    };
    const attempt: Attempt = new Attempt(offer.attempt, "answer", {
      describe: (answer) => this.relays.publish(seal.event(guest, answer, this.signer)),
      opened: () => {
        clearTimeout(timer);
        this.trying.delete(guest);
        if (this.blocked.peek()?.guest === guest) this.blocked.value = null;
        this.connected.get(guest)?.hangUp();
        if (this.connected.size >= MOST_CONNECTED) return attempt.close();
        this.connected.set(guest, { number: attempt.number, hangUp });
        gone = this.listener.found(attempt.connection, hangUp);
      },
      ended: hangUp,
    });
    const timer = setTimeout(hangUp, TRY_MS);
    this.trying.set(guest, attempt);
    attempt.hear(offer);
  }

  private watchSecondTry(guest: string): void {
    const blocked = { guest };
    setTimeout(() => {
      if (this.trying.has(guest)) this.blocked.value = blocked;
    }, SETTLED_MS);
    setTimeout(() => {
      if (this.blocked.peek() === blocked) this.blocked.value = null;
    }, BLOCKED_SHOWN_MS);
  }
}
