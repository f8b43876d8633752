// Drives a game's host in the engine: it keeps the timer, writes the log and moves the messages.
import { newId } from "../../device/ids";
import type { Commit, GameEvent, NewGame, Outcome, Question } from "../../protocol/messages";
import type { GameLog } from "./game-log";
import type { Python } from "./python";

export type Ending = "replaced" | "unknown_table" | "failed";

export interface Peer {
  received(text: string): void;
  /** By the host. */
  closed(): void;
}

const SAVE_AGAIN_MS = 3000;

const now = () => performance.now() / 1000;

export class DeviceGame {
  /** It never comes if the game ends first. */
  readonly started: Promise<void>;
  /** The page that has the log can do anything to it, and so is its operator. */
  readonly operatorKey = newId();
  private begin = () => {};
  private readonly peers = new Map<number, Peer>();
  private lastPeer = 0;
  private writes: Promise<unknown> = Promise.resolve();
  private latest: Commit | null = null;
  private timer = 0;
  private savingTimer = 0;
  private isStopped = false;
  private readonly tabs: BroadcastChannel;

  constructor(
    private readonly python: Python,
    private readonly log: GameLog,
    private readonly ended: (ending: Ending) => void,
  ) {
    this.tabs = new BroadcastChannel(`game:${log.id}`);
    this.started = new Promise((done) => {
      this.begin = done;
    });
  }

  /** `fresh` is for a game that has no log yet. Unless it `isStored`, there is nothing to claim. */
  async start(fresh?: NewGame, isStored = !fresh): Promise<void> {
    const { log } = this;
    if (isStored) await log.claim();
    if (!log.entries.length && !fresh) this.end("unknown_table");
    if (this.isStopped) return;
    // The log's epoch is what stops another tab. This only tells it sooner.
    this.tabs.postMessage(log.epoch);
    this.tabs.onmessage = ({ data }) => data > log.epoch && this.end("replaced");
    await this.tell({ type: "game", log: log.entries, new: fresh, operator_key: this.operatorKey });
    if (!this.isStopped) this.begin();
  }

  open(peer: Peer): number {
    this.peers.set(++this.lastPeer, peer);
    this.tell({ type: "open", peer: this.lastPeer });
    return this.lastPeer;
  }

  receive(peer: number, text: string): void {
    this.tell({ type: "receive", peer, text });
  }

  setHidden(peer: number, is_hidden: boolean): void {
    this.tell({ type: "hidden", peer, is_hidden });
  }

  close(peer: number): void {
    if (this.peers.delete(peer)) this.tell({ type: "close", peer });
  }

  pause(): void {
    this.tell({ type: "pause" });
  }

  ask(question: Question, token: string | null): Promise<string> {
    return this.python({ type: "question", game: this.log.id, question, token });
  }

  keepToken(token: string | null): void {
    if (token === this.log.token) return;
    this.log.token = token;
    this.saveAgain();
  }

  keepSecondToken(token: string): void {
    this.log.secondToken = token;
    this.saveAgain();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    clearTimeout(this.savingTimer);
    this.tabs.close();
  }

  /** The worker answers events in the order in which they were sent. */
  private async tell(event: GameEvent): Promise<void> {
    if (this.isStopped) return;
    const call = { game: this.log.id, event, now: now(), date: Date.now() / 1000 };
    const text = await this.python({ type: "event", ...call }).catch(() => this.end("failed"));
    if (text && !this.isStopped) this.carryOut(JSON.parse(text));
  }

  private carryOut({ commit, sends, closes, wake_at, fault }: Outcome): void {
    if (fault) console.error(fault);
    clearTimeout(this.timer);
    if (wake_at !== null) {
      this.timer = setTimeout(
        () => this.tell({ type: "wake" }),
        Math.ceil(1000 * (wake_at - now())),
      );
    }
    if (commit) this.write(commit);
    for (const { peers, text } of sends) {
      for (const peer of peers) if (!this.isStopped) this.peers.get(peer)?.received(text);
    }
    for (const number of closes) {
      const peer = this.peers.get(number);
      this.close(number);
      if (!this.isStopped) peer?.closed();
    }
  }

  private write(commit: Commit): void {
    this.latest = commit;
    this.writes = this.writes.then(async () => {
      if (this.isStopped) return;
      if (!(await this.log.append(commit))) this.end("replaced");
      this.tell({ type: "committed", length: this.log.entries.length });
      clearTimeout(this.savingTimer);
      if (this.log.isUnsaved.peek())
        this.savingTimer = setTimeout(() => this.saveAgain(), SAVE_AGAIN_MS);
    });
  }

  private saveAgain(): void {
    if (this.latest) this.write({ ...this.latest, entries: [], needs_flush: true });
  }

  private end(ending: Ending): void {
    if (this.isStopped) return;
    this.stop();
    this.ended(ending);
  }
}
