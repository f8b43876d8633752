// One game's log: in memory, and in IndexedDB for as long as that takes it.
import { signal } from "@preact/signals";
import { readGame, writeGame } from "../../device/games";
import type { Outcome, StoredEntry } from "../../protocol/messages";

// The game waits so long, once, for a browser that does not answer.
const PATIENCE_MS = 4000;

export class GameLog {
  readonly isUnsaved = signal(false);
  /** Storage failed at the latest claim, so the game may well be there. */
  isUnread = false;
  entries: StoredEntry[] = [];
  epoch = 0;
  private saved = 0;

  constructor(readonly id: string) {}

  /** Takes the game from any other tab. What could not be saved is kept, if nobody has played on. */
  async claim(): Promise<void> {
    this.isUnread = false;
    const found = await readGame(this.id, true).catch(() => {
      this.isUnread = true;
    });
    if (!found) return;
    if (found.log.length !== this.saved) [this.entries, this.saved] = [found.log, found.log.length];
    this.epoch = found.head.epoch;
  }

  /** False if another tab has the game. After a failed write, the next one makes up for it. */
  async append({ entries, ends_hand, summary }: Outcome): Promise<boolean> {
    const [at, log] = [Date.now(), this.entries];
    log.push(...entries.map((body) => ({ at: Math.floor(at / 1000), body })));
    const head = { id: this.id, epoch: this.epoch, length: log.length, at, summary };
    try {
      const patienceMs = this.isUnsaved.peek() ? 0 : PATIENCE_MS;
      const isOurs = await writeGame({ head, log }, this.saved, { flushes: ends_hand, patienceMs });
      if (isOurs) this.saved = head.length;
      else log.length = this.saved;
      this.isUnsaved.value = false;
      return isOurs;
    } catch {
      this.isUnsaved.value = true;
      return true;
    }
  }
}
