// The games played on this device, in IndexedDB. This is a stored format: add to it, and change nothing.
import type { DBSchema, IDBPDatabase } from "idb";
import { openDB } from "idb";
import type { GameSummary, StoredEntry } from "../protocol/messages";

export interface GameHead {
  id: string;
  /** Rises each time that a tab opens the game. Only the latest may write. */
  epoch: number;
  length: number;
  /** Of the latest entry, in milliseconds. */
  at: number;
  summary: GameSummary;
}

export interface WholeGame {
  head: GameHead;
  log: StoredEntry[];
}

interface Schema extends DBSchema {
  games: { key: string; value: GameHead };
  entries: { key: [string, number]; value: StoredEntry };
}

const VERSION = 1;
const PATIENCE_MS = 4000;
const BOTH = ["games", "entries"] as const;

let opening: Promise<IDBPDatabase<Schema>> | null = null;

function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    opening?.then((each) => each.close()).catch(() => {});
    opening = null;
  };
  const open = async () =>
    openDB<Schema>("cheppalle", VERSION, {
      upgrade(fresh) {
        fresh.createObjectStore("games", { keyPath: "id" });
        fresh.createObjectStore("entries");
      },
      blocking: forget,
      terminated: forget,
    });
  // Some browsers never answer when storage is blocked.
  const late = () => new Promise<never>((_, fail) => setTimeout(fail, PATIENCE_MS));
  opening ??= Promise.race([open(), late()]).catch((error) => {
    setTimeout(forget, 10 * PATIENCE_MS);
    throw error;
  });
  return opening;
}

const entriesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** The latest first. */
export async function storedGames(): Promise<GameHead[]> {
  const heads = await (await database()).getAll("games");
  return heads.filter(({ summary }) => summary.has_dealt).sort((a, b) => b.at - a.at);
}

/** With `claims`, no tab that opened it earlier can write to it again. */
export async function readGame(id: string, claims = false): Promise<WholeGame | null> {
  const read = (await database()).transaction(BOTH, "readwrite");
  const games = read.objectStore("games");
  const [head, log] = await Promise.all([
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
  return { head: hasClaimed ? claimed : head, log };
}

/** Writes the log from `start` on. False, with nothing written, if another tab has the game. */
export async function writeGame(
  { head, log }: WholeGame,
  start: number,
  flushes: boolean,
): Promise<boolean> {
  const durability = flushes ? "strict" : "relaxed";
  const write = (await database()).transaction(BOTH, "readwrite", { durability });
  const [games, entries] = [write.objectStore("games"), write.objectStore("entries")];
  const fill = async () => {
    const stored = await games.get(head.id);
    if (stored && (stored.epoch > head.epoch || stored.length !== start)) return false;
    // The browser may have cleared the site during the game.
    const from = stored ? start : 0;
    const puts = log.slice(from).map((each, n) => entries.put(each, [head.id, from + n]));
    await Promise.all([games.put(head), ...puts]);
    return true;
  };
  return (await Promise.all([fill(), write.done]))[0];
}

export async function deleteGame(id: string): Promise<void> {
  const write = (await database()).transaction(BOTH, "readwrite");
  const [games, entries] = [write.objectStore("games"), write.objectStore("entries")];
  await Promise.all([games.delete(id), entries.delete(entriesOf(id)), write.done]);
}
