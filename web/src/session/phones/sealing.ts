// What browsers tell each other through a relay: Nostr events, of which it can read nothing.
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent } from "nostr-tools/pure";
import { ROOT } from "../../device/site";

/** Among the ephemeral kinds, which relays pass on and do not keep. */
export const KIND = 25_213;
const CLOCK_PATIENCE_MS = 1000;

export interface RelayEvent {
  id: string;
  pubkey: string;
  tags: string[][];
  content: string;
}

let clockError = 0;

/** Unix time in milliseconds, by the site's clock. */
export const siteTime = (): number => Date.now() + clockError;

/** Relays refuse an event whose date is wrong by a minute, as a phone's can be. */
export function readSiteClock(): Promise<unknown> {
  const reading = fetch(ROOT, { method: "HEAD", cache: "no-store" }).then(
    ({ headers }) => {
      clockError = Date.parse(headers.get("Date") ?? "") - Date.now() || 0;
    },
    () => {},
  );
  return Promise.race([reading, new Promise((done) => setTimeout(done, CLOCK_PATIENCE_MS))]);
}

/** Between the holders of two keys. Nobody else can read a message, or forge one. */
export class Seal {
  private readonly shared: Uint8Array;

  constructor(ownSecret: Uint8Array, otherKey: string) {
    this.shared = getConversationKey(ownSecret, otherKey);
  }

  /** The relay sees the key of `signer`, so that must not be the host's. */
  event(topic: string, message: object, signer: Uint8Array): RelayEvent {
    const content = encrypt(JSON.stringify(message), this.shared);
    const created_at = Math.floor(siteTime() / 1000);
    return finalizeEvent({ kind: KIND, tags: [["t", topic]], content, created_at }, signer);
  }

  /** Throws if someone else sealed it. */
  open({ content }: RelayEvent): Record<string, unknown> {
    return JSON.parse(decrypt(content, this.shared));
  }
}

export const topicOf = ({ tags }: RelayEvent): string | undefined => tags[0]?.[1];
