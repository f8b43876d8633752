// A guest looks for the host. The guest speaks first, so that an unvisited table costs relays nothing.
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { Attempt, isDescription, ROUTE_MS, SETTLED_MS } from "./attempt";
import { Budget } from "./budget";
import type { PhoneTable } from "./invitation";
import { aliasOf } from "./invitation";
import { Relays } from "./relays";
import type { RelayEvent } from "./sealing";
import { Seal, topicOf } from "./sealing";

// A host who comes back says so, so these are only for what a relay has lost.
const ASK_AGAIN_MS = [2500, 5000, 10_000, 20_000, 60_000];
// A router forgets the port in an older offer.
const STALE_MS = 20_000;
const LATER_ROUTE_MS = 20_000;

/** The same for all of a page's tries, so that the host knows them for one guest's. */
let secret: Uint8Array | undefined;
let lastAttempt = 0;

interface SearchListener {
  /** The search has ended. */
  found(attempt: Attempt): void;
  /** A connection that was found has gone. */
  lost(attempt: Attempt): void;
  /** Whether the host answers, and yet cannot be reached. */
  blocked(hasNoRoute: boolean): void;
}

export class HostSearch {
  readonly relays: Relays;
  private readonly secret: Uint8Array;
  private readonly seal: Seal;
  private readonly summons = new Budget(0.5, 4);
  private attempt: Attempt | null = null;
  private hasFailedOnce = false;
  private timesAsked = 0;
  private timer = 0;

  constructor(
    private readonly table: PhoneTable,
    private readonly listener: SearchListener,
  ) {
    this.secret = secret ??= generateSecretKey();
    this.seal = new Seal(this.secret, table.key);
    // First, so that a browser with no WebRTC throws before any relay is contacted.
    this.ask();
    this.relays = new Relays({
      topics: [getPublicKey(this.secret), aliasOf(table, "here")],
      joined: () => this.ask(),
      heard: (event) => this.hear(event),
    });
  }

  close(): void {
    clearTimeout(this.timer);
    this.relays.close();
    this.attempt?.close();
  }

  private ask(): void {
    const { attempt } = this;
    if (attempt?.isAnswered) return;
    if (attempt && attempt.age < STALE_MS) attempt.repeat();
    else this.begin();
    this.after(ASK_AGAIN_MS[this.timesAsked] ?? ASK_AGAIN_MS.at(-1), () => {
      if (this.timesAsked++) this.listener.blocked(false);
      if (!document.hidden) this.ask();
    });
  }

  private begin(): void {
    this.attempt?.close();
    let hasOpened = false;
    const attempt: Attempt = new Attempt(++lastAttempt, "offer", {
      describe: (offer) =>
        this.relays.publish(this.seal.event(aliasOf(this.table, "offers"), offer, this.secret)),
      opened: () => {
        [hasOpened, this.attempt] = [true, null];
        this.close();
        this.listener.found(attempt);
      },
      ended: () => hasOpened && this.listener.lost(attempt),
    });
    this.attempt = attempt;
  }

  private hear(event: RelayEvent): void {
    const { attempt } = this;
    if (topicOf(event) === aliasOf(this.table, "here")) {
      if (!this.summons.spend()) return;
      // The page that answered may be the one that has just been reloaded.
      if (attempt?.isAnswered && attempt.age > SETTLED_MS) this.begin();
      this.ask();
      return;
    }
    const answer = this.seal.open(event);
    if (!isDescription(answer, "answer") || answer.attempt !== attempt?.number) return;
    if (!attempt.isAnswered) this.waitForRoute();
    attempt.hear(answer);
  }

  /** A host that answers and then sleeps looks like a blocked route, until it fails to answer again. */
  private waitForRoute(): void {
    const tryAgain = () => {
      [this.hasFailedOnce, this.timesAsked] = [true, 0];
      this.attempt?.close();
      this.attempt = null;
      // A page that nobody is looking at asks again when it is shown.
      if (!document.hidden) this.ask();
    };
    this.after(SETTLED_MS, () => {
      this.listener.blocked(this.hasFailedOnce);
      this.after((this.hasFailedOnce ? LATER_ROUTE_MS : ROUTE_MS) - SETTLED_MS, tryAgain);
    });
  }

  private after(ms: number | undefined, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
