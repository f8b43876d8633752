// The tables that this browser hosts. Each is a stored game, with the secret of its invitation.
import { hex } from "@scure/base";
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import type { GameHead } from "../../device/database";
import { storedGames, writeGame } from "../../device/games";
import type { PhoneTable } from "./invitation";
import { aliasOf, codeFor } from "./invitation";

const PATIENCE_MS = 4000;

/** So that a browser which stores nothing can still host for an evening. */
const madeHere = new Map<string, GameHead>();

/** Returns its code. */
export async function makeTable(hostName: string): Promise<string> {
  const secret = generateSecretKey();
  const key = getPublicKey(secret);
  const code = codeFor(key, hostName);
  const head: GameHead = {
    id: aliasOf({ code, key, hostName }, "game"),
    epoch: 0,
    length: 0,
    at: Date.now(),
    summary: { players: [hostName], totals: [], has_dealt: false, is_unfinished: false },
    token: null,
    hosting: { code, secret: hex.encode(secret) },
  };
  madeHere.set(code, head);
  const options = { flushes: true, patienceMs: PATIENCE_MS };
  await writeGame({ head, log: [] }, 0, options).catch(() => {});
  return code;
}

/** Of copies that went on differently on two devices, the one that was played last. */
export async function ownGameAt({ code }: PhoneTable): Promise<GameHead | undefined> {
  const stored = madeHere.has(code) ? [] : await storedGames();
  return madeHere.get(code) ?? stored.find(({ hosting }) => hosting?.code === code);
}
