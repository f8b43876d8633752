// The code in a phone's invitation. This is a stored format: add to it, and change nothing.
import { sha256 } from "@noble/hashes/sha2.js";
import { createBase58check, hex } from "@scure/base";

export interface PhoneTable {
  code: string;
  /** The host's public key. Nobody can guess it, and only the host can read what is sealed for it. */
  key: string;
  /** For guests who come while the host is away. */
  hostName: string;
}

const [KEY_BYTES, NAME_BYTES] = [32, 48];
// Letters and digits only, which no chat app splits or takes for formatting.
const text = createBase58check(sha256);

export function codeFor(key: string, hostName: string): string {
  const name = new Uint8Array(NAME_BYTES);
  const { written } = new TextEncoder().encodeInto(hostName, name);
  return text.encode(Uint8Array.of(...hex.decode(key), ...name.slice(0, written)));
}

/** Null if the code is cut short or mistyped. */
export function tableIn(code: string): PhoneTable | null {
  try {
    const bytes = text.decode(code);
    const name = new TextDecoder().decode(bytes.slice(KEY_BYTES, KEY_BYTES + NAME_BYTES));
    const hostName = name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
    return hostName ? { code, key: hex.encode(bytes.slice(0, KEY_BYTES)), hostName } : null;
  } catch {
    return null;
  }
}

/** A name that stands for the table in one place, and from which its key cannot be found. */
export const aliasOf = ({ key }: PhoneTable, use: "game" | "offers" | "here"): string =>
  hex.encode(sha256(new TextEncoder().encode(`cheppalle ${use} ${key}`))).slice(0, 32);
