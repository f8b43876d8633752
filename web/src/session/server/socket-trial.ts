// While a page polls, it tries the socket again between hands, when a change can cost no race.
import type { Request, View } from "../../protocol/messages";
import type { Connection, ConnectionListener, OpenConnection } from "./connection";

const BETWEEN_HANDS: View["phase"][] = ["lobby", "scored", "finished"];
// Long enough for a request that went by the old way to have arrived.
const QUIET_MS = 1000;
const TRIAL_MS = 3000;
const AGAIN_MS = 30_000;

export class SocketTrial {
  private phase: View["phase"] | null = null;
  private socket: Connection | null = null;
  private timer = 0;
  private requestedAt = 0;

  /** `works` is given a socket that is open, and has yet to join. */
  constructor(
    private readonly open: OpenConnection,
    private readonly works: (socket: OpenConnection) => void,
  ) {}

  notePhase(phase: View["phase"]): void {
    const before = this.phase;
    if (phase === before) return;
    this.stop();
    this.phase = phase;
    // At the first view, the socket has only just failed.
    if (BETWEEN_HANDS.includes(phase)) this.tryAfter(before ? QUIET_MS : AGAIN_MS);
  }

  noteRequest({ type }: Request): void {
    if (type !== "pong") this.requestedAt = Date.now();
  }

  stop(): void {
    this.phase = null;
    this.giveUp();
  }

  private giveUp(): void {
    clearTimeout(this.timer);
    this.socket?.close();
    this.socket = null;
  }

  private tryAfter(ms: number): void {
    this.giveUp();
    this.timer = setTimeout(() => this.try(), ms);
  }

  private try(): void {
    let listener: ConnectionListener = {
      // Before a join this is refused, and the refusal shows that messages pass both ways.
      opened: () => socket.send({ type: "echo", id: 0 }),
      failed: () => this.tryAfter(AGAIN_MS),
      received: ({ type }) => {
        if (type === "ping") return;
        if (Date.now() - this.requestedAt < QUIET_MS) return this.tryAfter(QUIET_MS);
        this.socket = null;
        this.stop();
        this.works((owner) => {
          listener = owner;
          return socket;
        });
      },
    };
    const socket = this.open({
      opened: () => listener.opened(),
      received: (message) => listener.received(message),
      failed: (status) => listener.failed(status),
    });
    this.socket = socket;
    this.timer = setTimeout(() => this.tryAfter(AGAIN_MS), TRIAL_MS);
  }
}
