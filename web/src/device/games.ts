// The games played on this device.
import type { StoredEntry } from "../protocol/messages";
import type { GameHead } from "./database";
import { withDatabase } from "./database";

export interface WholeGame {
  head: GameHead;
  log: StoredEntry[];
}

const BOTH = ["games", "entries"] as const;
// A row costs far more than its size: a move rewrites the last one, and a whole game is a few dozen.
const ENTRIES_A_ROW = 100;

const entriesOf = (id: string, from = 0) => IDBKeyRange.bound([id, from], [id, Infinity]);

/** The latest first. */
export async function storedGames(): Promise<GameHead[]> {
  const heads = await withDatabase((opened) => opened.getAll("games"));
  const kept = heads.filter(({ summary, hosting }) => summary.has_dealt || hosting);
  return kept.sort((a, b) => b.at - a.at);
}

/** A game's id, and those of its copies. */
export async function copiesOf(original: string): Promise<string[]> {
  const ids = IDBKeyRange.bound(original, `${original}-\uffff`);
  return withDatabase((opened) => opened.getAllKeys("games", ids));
}

/** With `claims`, no tab that opened it earlier can write to it again. */
export async function readGame(id: string, claims = false): Promise<WholeGame | null> {
  return withDatabase(async (opened) => {
    const read = opened.transaction(BOTH, "readwrite");
    const games = read.objectStore("games");
    const [head, rows] = await Promise.all([
      games.get(id),
      read.objectStore("entries").getAll(entriesOf(id)),
    ]);
    if (!head) return null;
    const claimed = { ...head, epoch: head.epoch + 1 };
    // On a full disk the claim fails. The game still opens, and writes as its last holder.
    const hasClaimed = await Promise.all([claims && games.put(claimed), read.done]).then(
      () => claims,
      () => false,
    );
    return { head: hasClaimed ? claimed : head, log: rows.flat() };
  });
}

/** Writes the log from `start` on. False, with nothing written, if another tab has the game. */
export async function writeGame(
  { head, log }: WholeGame,
  start: number,
  { flushes = false, patienceMs }: { flushes?: boolean; patienceMs?: number } = {},
): Promise<boolean> {
  const durability = flushes ? "strict" : "relaxed";
  return withDatabase(async (opened) => {
    const write = opened.transaction(BOTH, "readwrite", { durability });
    const [games, entries] = [write.objectStore("games"), write.objectStore("entries")];
    const fill = async () => {
      const stored = await games.get(head.id);
      if (stored && (stored.epoch > head.epoch || stored.length !== start)) return false;
      // The browser may have cleared the site during the game.
      const from = stored ? start - (start % ENTRIES_A_ROW) : 0;
      const writes: Promise<unknown>[] = [entries.delete(entriesOf(head.id, from))];
      for (let first = from; first < head.length; first += ENTRIES_A_ROW)
        writes.push(entries.put(log.slice(first, first + ENTRIES_A_ROW), [head.id, first]));
      await Promise.all([...writes, games.put(head)]);
      return true;
    };
    return (await Promise.all([fill(), write.done]))[0];
  }, patienceMs);
}

export async function deleteGame(id: string): Promise<void> {
  await withDatabase(async (opened) => {
    const write = opened.transaction(BOTH, "readwrite");
    const [games, entries] = [write.objectStore("games"), write.objectStore("entries")];
    await Promise.all([games.delete(id), entries.delete(entriesOf(id)), write.done]);
  });
}
