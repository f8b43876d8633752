// What grows with play is in IndexedDB. This is a stored format: add to it, and change nothing.
import type { DBSchema, IDBPDatabase } from "idb";
import { openDB } from "idb";
import type { Account, GameSummary, Puzzle, StoredEntry } from "../protocol/messages";

export interface GameHead {
  id: string;
  /** Rises each time that a tab opens the game. Only the latest may write. */
  epoch: number;
  length: number;
  /** Of the latest entry, in milliseconds. */
  at: number;
  summary: GameSummary;
  /** Its owner's. Null until they have been welcomed, and absent in a game of version 1. */
  token?: string | null;
  /** Only of a game for two people on this device: the other's. */
  secondToken?: string;
  /** Only of a table that friends can join. */
  hosting?: Hosting;
}

export interface Hosting {
  /** As the invitation has it. */
  code: string;
  /** The host's private key, in hexadecimal. */
  secret: string;
}

export interface HandNote {
  /** Its table, match and number. */
  id: string;
  at: number;
  lead: number;
  /** These come with the coach's review, which may never arrive. */
  review?: { pace: number; misses: number; level: number | null; account?: Account };
}

interface Schema extends DBSchema {
  games: { key: string; value: GameHead };
  /** By game, and the number of the first. Version 1 had a row for each entry. */
  entries: { key: [string, number]; value: StoredEntry | StoredEntry[] };
  hands: { key: string; value: HandNote };
  puzzles: { key: string; value: Puzzle };
  answers: { key: [string, string]; value: ArrayBuffer };
}

const VERSION = 3;
const PATIENCE_MS = 20_000;

let opening: Promise<IDBPDatabase<Schema>> | null = null;

async function open(): Promise<IDBPDatabase<Schema>> {
  const opened = await openDB<Schema>("cheppalle", VERSION, {
    upgrade(older, version) {
      if (version < 1) {
        older.createObjectStore("games", { keyPath: "id" });
        older.createObjectStore("entries");
      }
      if (version < 2) {
        older.createObjectStore("hands");
        older.createObjectStore("puzzles");
      }
      older.createObjectStore("answers");
    },
    blocking() {
      opened.close();
      opening = null;
    },
    terminated() {
      opening = null;
    },
  });
  return opened;
}

/** Some browsers never answer when storage is blocked. One that answers late serves the next call. */
function database(patienceMs: number): Promise<IDBPDatabase<Schema>> {
  opening ??= open().catch((error) => {
    opening = null;
    throw error;
  });
  let timer = 0;
  const late = new Promise<never>((_, fail) => {
    timer = setTimeout(() => fail(new Error("IndexedDB does not answer")), patienceMs);
  });
  return Promise.race([opening, late]).finally(() => clearTimeout(timer));
}

/** Safari closes a background tab's connection with no event, so what fails gets a new one. */
export async function withDatabase<Result>(
  use: (opened: IDBPDatabase<Schema>) => Promise<Result>,
  patienceMs = PATIENCE_MS,
): Promise<Result> {
  const opened = await database(patienceMs);
  const failed = opening;
  try {
    return await use(opened);
  } catch {
    opened.close();
    if (opening === failed) opening = null;
    return use(await database(patienceMs));
  }
}
