// One game's log: in memory, and in IndexedDB for as long as that takes it.
import { signal } from "@preact/signals";
import type { Hosting } from "../../device/database";
import { readGame, writeGame } from "../../device/games";
import type { Commit, StoredEntry } from "../../protocol/messages";

// The game waits so long, once, for a browser that does not answer.
const PATIENCE_MS = 4000;
const TOKEN_OF_VERSION_1 = "this device";

export class GameLog {
  readonly isUnsaved = signal(false);
  /** Storage failed at the latest claim, so the game may well be there. */
  isUnread = false;
  entries: StoredEntry[] = [];
  epoch = 0;
  token: string | null = null;
  secondToken?: string;
  private saved = 0;

  constructor(
    readonly id: string,
    private hosting?: Hosting,
  ) {}

  /** Takes the game from any other tab. What could not be saved is kept, if nobody has played on. */
  async claim(): Promise<void> {
    this.isUnread = false;
    const found = await readGame(this.id, true).catch(() => {
      this.isUnread = true;
    });
    if (!found) return;
    if (found.log.length !== this.saved) [this.entries, this.saved] = [found.log, found.log.length];
    const { epoch, token = TOKEN_OF_VERSION_1 } = found.head;
    [this.epoch, this.token] = [epoch, token ?? this.token];
    this.secondToken ??= found.head.secondToken;
    this.hosting ??= found.head.hosting;
  }

  /** False if another tab has the game. After a failed write, the next one makes up for it. */
  async append({ entries, needs_flush, summary }: Commit): Promise<boolean> {
    const { id, epoch, token, secondToken, hosting, entries: log } = this;
    const length = log.push(...entries);
    const head = {
      id,
      epoch,
      length,
      at: Date.now(),
      summary,
      token,
      ...(secondToken && { secondToken }),
      ...(hosting && { hosting }),
    };
    try {
      const options = { flushes: needs_flush, patienceMs: this.isUnsaved.peek() ? 0 : PATIENCE_MS };
      const isOurs = await writeGame({ head, log }, this.saved, options);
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
