// Keeps a connection to a table: by the way that last worked, or else by the other.
import { load, save } from "../../device/storage";
import type { Message, Request } from "../../protocol/messages";
import type { Transport, TransportListener } from "../transport";
import { SILENCE_MS } from "../transport";
import type { Connection, OpenConnection, Way, Ways } from "./connection";
import { SocketTrial } from "./socket-trial";

const OPENING_MS = { socket: 2000, polling: 6000 };
const RETRY_MS = [0, 250, 500, 1000, 1500];
// A shorter outage is a restart or a change of network, and needs no advice.
const TROUBLE_MS = 6000;
// Some networks let a socket open, and cut it moments later.
const [SHORT_LIFE_MS, MOST_SHORT_LIVES] = [5000, 3];

/** These show that messages pass both ways, which a ping does not. */
const ANSWERS: Message["type"][] = ["view", "knocking", "roster"];

export class ServerTransport implements Transport {
  private connection: Connection | null = null;
  private way: Way = "socket";
  private isLastResort = false;
  private workingSince: number | null = null;
  private wasSentAway = false;
  private timer = 0;
  private failures = 0;
  private failingSince = Date.now();
  private shortLives = 0;
  private status: number | undefined;
  private readonly trial: SocketTrial;
  private readonly closing = new AbortController();

  constructor(
    private readonly ways: Ways,
    private readonly listener: TransportListener,
  ) {
    const { signal } = this.closing;
    const hurry = () => !this.connection && !document.hidden && this.connect();
    addEventListener("online", hurry, { signal });
    document.addEventListener("visibilitychange", hurry, { signal });
    this.trial = new SocketTrial(ways.socket, (socket) => this.changeTo(socket));
    this.connect();
  }

  send(request: Request): void {
    this.trial.noteRequest(request);
    this.connection?.send(request);
  }

  isBusy(): boolean {
    return !this.connection?.isIdle();
  }

  reconnect(): void {
    if (this.closing.signal.aborted) return;
    this.abandon();
    if (!this.failures && this.workingSince !== null) this.failingSince = Date.now();
    const delay = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0;
    // At random, so that a restarted server is not met by everyone at once.
    this.after(delay * (0.7 + 0.6 * Math.random()), () => this.connect());
    const { status } = this;
    const isTrouble = status === 403 || Date.now() - this.failingSince >= TROUBLE_MS;
    this.listener.lost(isTrouble ? { status } : undefined);
  }

  close(): void {
    this.closing.abort();
    this.abandon();
  }

  private connect(): void {
    this.status = undefined;
    this.isLastResort = false;
    const polls = load("polls", false, "tab") || this.shortLives >= MOST_SHORT_LIVES;
    this.open(polls ? "polling" : "socket");
  }

  private open(way: Way): void {
    this.abandon();
    [this.way, this.workingSince, this.wasSentAway] = [way, null, false];
    this.after(OPENING_MS[way], () => this.fail());
    this.adopt(this.ways[way]);
  }

  /** The connection before it is no longer heard. */
  private adopt(open: OpenConnection): void {
    const connection = open({
      opened: () => connection === this.connection && this.begin(),
      received: (message) => connection === this.connection && this.receive(message),
      failed: (status) => connection === this.connection && this.fail(status),
    });
    this.connection = connection;
  }

  private begin(): void {
    this.after(SILENCE_MS, () => this.fail());
    this.listener.opened();
  }

  private receive(message: Message): void {
    this.after(SILENCE_MS, () => this.fail());
    if (message.type === "ping") this.send({ type: "pong", id: message.id });
    if (ANSWERS.includes(message.type)) this.noteThatItWorks();
    this.wasSentAway = message.type === "error" && message.code !== "join_timeout";
    const wantsSocket = this.way === "polling" && this.shortLives < MOST_SHORT_LIVES;
    if (message.type === "view" && wantsSocket) this.trial.notePhase(message.phase);
    this.listener.received(message);
  }

  private noteThatItWorks(): void {
    if (this.workingSince !== null) return;
    [this.workingSince, this.failures] = [Date.now(), 0];
    save("polls", this.way === "polling", "tab");
  }

  private fail(status?: number): void {
    this.status = status ?? this.status;
    const { way, workingSince, wasSentAway } = this;
    if (workingSince === null && !wasSentAway && !this.isLastResort) {
      this.isLastResort = true;
      this.open(way === "socket" ? "polling" : "socket");
      return;
    }
    if (way === "socket" && workingSince !== null && !wasSentAway) {
      this.shortLives = Date.now() - workingSince < SHORT_LIFE_MS ? this.shortLives + 1 : 0;
    }
    this.reconnect();
  }

  /** Joins by the socket before the polling is closed, so that the seat is never empty. */
  private changeTo(socket: OpenConnection): void {
    const polling = this.connection;
    [this.way, this.workingSince, this.isLastResort] = ["socket", null, false];
    this.adopt(socket);
    this.begin();
    setTimeout(() => polling?.close(), SILENCE_MS);
  }

  private abandon(): void {
    clearTimeout(this.timer);
    this.trial.stop();
    this.connection?.close();
    this.connection = null;
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
