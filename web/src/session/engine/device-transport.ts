// A table in the engine. As on a server, what happens is stored before anyone is told of it.
import type { Call, OpenGame, Outcome, Request } from "../../protocol/messages";
import type { Transport, TransportListener } from "../transport";
import type { Python } from "./engine";
import type { GameLog } from "./game-log";

type NewGame = Omit<OpenGame, "type" | "log" | "now">;

const now = () => performance.now() / 1000;

export class DeviceTransport implements Transport {
  private work: Promise<void>;
  private timer = 0;
  private isOpen = false;
  private readonly listening = new AbortController();
  private readonly tabs: BroadcastChannel;

  /** Without `fresh`, the game must exist already. */
  constructor(
    private readonly python: Python,
    private readonly log: GameLog,
    private readonly listener: TransportListener,
    fresh?: NewGame,
  ) {
    // The log's epoch is what stops another tab. This only tells it sooner.
    this.tabs = new BroadcastChannel(`game:${log.id}`);
    this.tabs.onmessage = ({ data }) => this.isOpen && data > log.epoch && this.fail("replaced");
    document.addEventListener("visibilitychange", () => this.tellVisibility(), {
      signal: this.listening.signal,
    });
    this.work = this.open(fresh).catch(() => this.fail("unreadable"));
  }

  send(request: Request): void {
    // Nobody is there to see the player's hand.
    if (request.type !== "reach") this.queue({ type: "receive", request, now: now() });
    if (request.type === "join" && document.hidden) this.tellVisibility();
  }

  reconnect(): void {
    this.listener.lost();
    this.listener.opened();
  }

  close(): void {
    this.isOpen = false;
    clearTimeout(this.timer);
    this.listening.abort();
    this.tabs.close();
  }

  private get isClosed(): boolean {
    return this.listening.signal.aborted;
  }

  private async open(fresh?: NewGame): Promise<void> {
    if (!fresh) await this.log.claim();
    if (this.isClosed) return;
    if (!fresh && !this.log.entries.length) return this.fail("unknown_table");
    this.tabs.postMessage(this.log.epoch);
    await this.carryOut({ type: "open", log: this.log.entries, now: now(), ...fresh });
    if (this.isClosed) return;
    this.isOpen = true;
    this.listener.opened();
  }

  private tellVisibility(): void {
    this.queue({ type: "visible", visible: !document.hidden, now: now() });
  }

  private queue(call: Call): void {
    if (!this.isOpen) return;
    this.work = this.work.then(() => this.carryOut(call)).catch(() => this.fail("failed"));
  }

  private async carryOut(call: Call): Promise<void> {
    if (this.isClosed) return;
    const outcome: Outcome = JSON.parse(await this.python(call));
    if (this.isClosed) return;
    if (outcome.entries.length && !(await this.log.append(outcome))) return this.fail("replaced");
    const { wake_at, messages } = outcome;
    clearTimeout(this.timer);
    if (wake_at !== null) {
      const wake = () => this.queue({ type: "wake", now: now() });
      this.timer = setTimeout(wake, Math.ceil(1000 * (wake_at - now())));
    }
    for (const message of messages) if (!this.isClosed) this.listener.received(message);
  }

  private fail(code: "replaced" | "unknown_table" | "unreadable" | "failed"): void {
    if (this.isClosed) return;
    this.close();
    this.listener.lost();
    this.listener.received({ type: "error", code, reason: code });
  }
}
