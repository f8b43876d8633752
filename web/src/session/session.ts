import { batch, signal } from "@preact/signals";
import { answerForToken, forgetSeat, holdSeat, keepWatching, watchingAt } from "../device/seats";
import type {
  Join,
  Message,
  Readied,
  Request,
  Error as ServerError,
  View,
} from "../protocol/messages";
import type { Position } from "../rules/position";
import { placesAt } from "../rules/terms";
import { Prediction } from "./prediction";
import type { Connect, Transport } from "./transport";

type Problem = ServerError["code"];

/** After these, joining again would get the same answer. */
const SEAT_IS_GONE: Problem[] = ["removed", "unknown_token", "unknown_table"];
const FINAL: Problem[] = [...SEAT_IS_GONE, "replaced", "unreadable"];
/** These the server sends just before it hangs up. */
const PASSING: Problem[] = ["restarting", "moved", "storage", "join_timeout", "too_fast"];

/** Hears each message after the session has taken it in. */
export type Observer = (message: Message) => void;

/** One visit to one table. */
export class Session {
  readonly view = signal<View | null>(null);
  readonly position = signal<Position | null>(null);
  /** Each seat's round trip, in milliseconds. */
  readonly lags = signal<number[]>([]);
  readonly online = signal(false);
  /** Why the connection is down, if the server said. */
  readonly outage = signal<Problem | null>(null);
  readonly ended = signal<Problem | null>(null);

  private readonly prediction = new Prediction();
  private readonly observers = new Set<Observer>();
  private readonly transport: Transport;
  private tabs: BroadcastChannel | null = null;

  constructor(
    readonly code: string,
    private join: Join,
    connect: Connect,
  ) {
    this.transport = connect({
      opened: () => this.transport.send(this.join),
      received: (message) => batch(() => this.receive(message)),
      lost: () => {
        this.online.value = false;
      },
    });
  }

  get token(): string | null {
    return this.join.token ?? null;
  }

  observe(observer: Observer): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  send(request: Request): void {
    const { name } = this.join;
    if (request.type === "sit" && name) keepWatching(this.code, { name, wish: request });
    this.transport.send(request);
  }

  move(move: string): void {
    this.transport.send(this.prediction.propose(move));
    this.position.value = this.prediction.position;
  }

  leave(): void {
    keepWatching(this.code, null);
    if (!this.token) return;
    this.send({ type: "leave" });
    forgetSeat(this.code, this.token);
  }

  close(): void {
    this.transport.close();
    this.tabs?.close();
  }

  private receive(message: Message): void {
    switch (message.type) {
      case "ping":
        return;
      case "welcome":
        if (message.token) this.keepToken(message.token);
        break;
      case "view":
        this.see(message);
        break;
      case "moved":
        if (!this.prediction.confirm(message)) this.transport.reconnect();
        break;
      case "refused":
        this.prediction.settle(message.id);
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
        this.handleError(message.code);
        break;
    }
    this.position.value = this.prediction.position;
    for (const observer of this.observers) observer(message);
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
    this.join = { type: "join", token };
    keepWatching(this.code, null);
    this.tabs?.close();
    this.tabs = answerForToken(token);
  }

  private see(view: View): void {
    const isBack = !this.online.value;
    this.prediction.reset(view);
    if (isBack) for (const move of this.prediction.pending) this.transport.send(move);
    if (isBack && view.seat === null && this.join.name) this.askForSeat(view, this.join.name);
    this.view.value = view;
    this.lags.value = view.seats.map((seat) => seat.lag_ms);
    this.online.value = true;
    this.outage.value = null;
    const name = view.seats[view.seat ?? -1]?.name;
    if (name && this.token) {
      const players = view.seats.map((seat) => seat.name);
      holdSeat({ code: this.code, token: this.token, name, players, at: Date.now() });
    }
  }

  /** They came to play. But if someone is away, this may be them on another device. */
  private askForSeat(view: View, name: string): void {
    const hasRoom =
      view.seats.length < placesAt(view.rules) && !view.seats.some(({ away }) => away);
    const wish = watchingAt(this.code)?.wish ?? (hasRoom ? { type: "sit" } : null);
    keepWatching(this.code, { name });
    if (wish) this.send(wish);
  }

  private handleError(problem: Problem): void {
    if (PASSING.includes(problem)) this.outage.value = problem;
    else if (FINAL.includes(problem) || !this.view.value) this.end(problem);
  }

  private end(problem: Problem): void {
    this.close();
    if (SEAT_IS_GONE.includes(problem)) forgetSeat(this.code, this.token);
    this.ended.value = problem;
  }
}
