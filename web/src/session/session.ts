import { batch, computed, signal } from "@preact/signals";
import { forgetSeat, holdSeat, keepScreenToken, keepWatching, watchingAt } from "../device/seats";
import type {
  Join,
  Knocking,
  Message,
  MoveRefused,
  Reach,
  Readied,
  Request,
  Error as ServerError,
  View,
} from "../protocol/messages";
import { withPairsNamed } from "../rules/pairs";
import type { Position } from "../rules/position";
import { isAloneWithBots, isBetweenMatches, ownName } from "../rules/view";
import { canWait, Deliveries } from "./deliveries";
import { Prediction } from "./prediction";
import type { Connect, Transport, Trouble } from "./transport";
import type { Uncounted } from "./uncounted";
import { causeOf, LostMoves } from "./uncounted";

type Problem = ServerError["code"];

/** After these the token is of no more use. */
const TOKEN_IS_VOID: Problem[] = ["unknown_token", "unknown_table", "signed_out"];
/** After these, joining again would get the same answer, or undo what somebody meant. */
const FINAL: Problem[] = [...TOKEN_IS_VOID, "removed", "replaced", "unreadable", "declined"];
/** These the server sends just before it hangs up. */
const PASSING: Problem[] = [
  "restarting",
  "moved",
  "storage",
  "reloading",
  "join_timeout",
  "too_fast",
];

/** A request that met a lost connection. Some wait for it to come back. */
export interface Undelivered {
  type: "undelivered";
  waits: boolean;
}

/** Hears each message after the session has taken it in, and what the session finds out itself. */
export type Observer = (event: Message | Uncounted | Undelivered) => void;

/** One visit to one table. */
export class Session {
  readonly view = signal<View | null>(null);
  readonly position = signal<Position | null>(null);
  /** Each seat's round trip, in milliseconds. */
  readonly lags = signal<number[]>([]);
  readonly online = signal(false);
  /** Why the connection is down, if the server said. */
  readonly outage = signal<Problem | null>(null);
  readonly trouble = signal<Trouble | null>(null);
  readonly knocking = signal<Knocking | null>(null);
  readonly isLeaving = signal(false);
  readonly ended = signal<ServerError | null>(null);

  /** Whether the table has yet to show that it has had every request. */
  readonly isAwaitingTable = computed(() => this.deliveries.waiting.value.length > 0);

  private readonly prediction = new Prediction();
  private readonly lost = new LostMoves();
  private readonly deliveries = new Deliveries();
  private readonly observers = new Set<Observer>();
  private readonly transport: Transport;
  private readonly isScreen: boolean;
  private following: Request | null = null;

  constructor(
    readonly code: string,
    public join: Join,
    connect: Connect,
  ) {
    this.isScreen = !!join.watch && !join.name;
    this.transport = connect({
      opened: () => {
        const isWatching = this.join.token && watchingAt(code)?.isByChoice;
        this.transport.send(isWatching ? { ...this.join, watch: true } : this.join);
      },
      received: (message) => batch(() => this.receive(message)),
      lost: (trouble) => {
        this.online.value = false;
        this.trouble.value = trouble ?? null;
      },
    });
  }

  observe(observer: Observer): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  send(request: Request): void {
    const [view, isOffline] = [this.view.peek(), !this.online.peek()];
    if (isOffline) this.tell({ type: "undelivered", waits: canWait(request) });
    if (isOffline && !canWait(request)) return;
    if (request.type === "sit") keepWatching(this.code, { wish: request });
    if (request.type === "sit_out" && request.player === undefined) {
      keepWatching(this.code, { isByChoice: true });
    }
    const sendings = this.deliveries.add(request, view);
    if (!isOffline) for (const each of sendings) this.transport.send(each);
  }

  move(move: string): void {
    if (move === "call" && this.prediction.pending.some((each) => each.move === move)) return;
    this.transport.send(this.prediction.propose(move));
    this.position.value = this.prediction.position;
  }

  /** For what is not worth sending late, or twice. */
  pass(request: Request): void {
    if (this.online.peek()) this.transport.send(request);
  }

  /** False if it must be tried again: a move must never wait behind a reach. */
  reach(reach: Reach): boolean {
    if (this.online.peek() && this.transport.isBusy?.()) return false;
    this.pass(reach);
    return true;
  }

  /** Asks to be told of races, and perhaps of the rivals' hands. */
  follow(hands: boolean): void {
    this.following = { type: "follow", races: true, hands };
    this.pass(this.following);
  }

  /** The session ends once the table has heard. The token is kept: they are still a member. */
  leave(): void {
    this.isLeaving.value = true;
    keepWatching(this.code, null);
    this.send({ type: "leave" });
  }

  close(): void {
    this.transport.close();
  }

  private receive(message: Message): void {
    let findings: Undelivered[] = [];
    switch (message.type) {
      case "ping":
        return;
      case "reached":
        // It changes no card, and comes often.
        this.tell(message);
        return;
      case "flipping":
        // First, so that a finger on the waste's card can still play it.
        this.tell(message);
        this.prediction.expectPartnersFlip();
        this.position.value = this.prediction.position;
        return;
      case "echoed":
        this.deliveries.confirm(message.id);
        return;
      case "knocking":
        this.knocking.value = message;
        this.trouble.value = null;
        break;
      case "welcome":
        this.knocking.value = null;
        if (message.token) this.keepToken(message.token);
        if (this.following) this.transport.send(this.following);
        break;
      case "view":
        findings = this.see(withPairsNamed(message));
        break;
      case "moved":
        if (!this.prediction.confirm(message)) this.transport.reconnect();
        break;
      case "refused":
        this.takeBack(message);
        break;
      case "readied":
        this.markReady(message);
        break;
      case "lag":
        this.lags.value = this.lags.value.map((ms, seat) =>
          seat === message.seat ? message.ms : ms,
        );
        break;
      case "error":
        this.handleError(message);
        break;
    }
    this.position.value = this.prediction.position;
    // A move that came too late for the hand is followed by the view that says why.
    const awaitsView = message.type === "refused" && causeOf(message) === "table";
    const uncounted = awaitsView ? [] : this.lost.take(this.prediction.pending);
    for (const event of [message, ...findings, ...uncounted]) this.tell(event);
  }

  private tell(event: Parameters<Observer>[0]): void {
    for (const observer of this.observers) observer(event);
  }

  private takeBack(refusal: MoveRefused): void {
    const { pending } = this.prediction;
    const moves = pending.filter(({ id }) => id === refusal.id).map(({ move }) => move);
    if (refusal.code !== "partner_first") this.lost.add(moves, causeOf(refusal), pending);
    this.prediction.settle(refusal.id);
  }

  private markReady({ seat, ready }: Readied): void {
    const view = this.view.value;
    if (!view) return;
    this.view.value = {
      ...view,
      seats: view.seats.map((each, n) => (n === seat ? { ...each, ready } : each)),
    };
  }

  private keepToken(token: string): void {
    const { key, watch } = this.join;
    this.join = {
      type: "join",
      token,
      ...(key && { key }),
      ...(watch && { watch }),
    };
    if (this.isScreen) keepScreenToken(this.code, token);
  }

  private see(view: View): Undelivered[] {
    const wasOffline = !this.online.value;
    const lost = this.prediction.reset(view);
    this.lost.add(lost, wasOffline ? "offline" : "table", this.prediction.pending);
    this.view.value = view;
    this.lags.value = view.seats.map((seat) => seat.lag_ms);
    this.online.value = true;
    this.outage.value = this.trouble.value = null;
    this.remember(view, wasOffline);
    return wasOffline && this.catchUp(view) ? [{ type: "undelivered", waits: false }] : [];
  }

  /** Sends again what the table has not had. True if something else may have been lost. */
  private catchUp(view: View): boolean {
    for (const move of this.prediction.pending) this.transport.send(move);
    const { again, hasLost } = this.deliveries.takeBack(view);
    const wish = watchingAt(this.code)?.wish;
    const others = again.filter(({ type }) => type !== "sit");
    for (const request of wish ? [wish, ...others] : others) this.send(request);
    return hasLost;
  }

  private remember(view: View, wasOffline: boolean): void {
    const [name, { token }] = [ownName(view), this.join];
    if (!name || !token) return;
    const players = view.seats.map((seat) => seat.name);
    const isUnfinished = !isBetweenMatches(view);
    const totals = isUnfinished && isAloneWithBots(view) ? view.pooled : undefined;
    const table = { code: this.code, title: view.name, deal: view.deal ?? undefined };
    holdSeat({ ...table, token, name, players, totals, isUnfinished, at: Date.now() });
    if (view.seat !== null && (wasOffline || watchingAt(this.code)?.wish))
      keepWatching(this.code, null);
  }

  private handleError(error: ServerError): void {
    if (PASSING.includes(error.code)) this.outage.value = error.code;
    else if (FINAL.includes(error.code) || !this.online.value) this.end(error);
    else if (error.code === "seat_taken" || error.code === "table_full")
      keepWatching(this.code, null);
  }

  private end(error: ServerError): void {
    this.close();
    if (TOKEN_IS_VOID.includes(error.code)) {
      if (this.isScreen) keepScreenToken(this.code, null);
      else forgetSeat(this.code, this.join.token);
    }
    this.ended.value = error;
  }
}
