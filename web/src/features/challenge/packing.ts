// A challenge as the text in its link. This is a stored format: add to it, and change nothing.
// Version 1 is JSON in Base64. Version 2 is "2", and then MessagePack in Base58.
import { decode, encode } from "@msgpack/msgpack";
import { base58, base64urlnopad } from "@scure/base";

type Step = [tenths: number, nerts: number, score: number];

/** A key that is listed here is written as one character. */
const KEYS = `deal hand bots rules from ghost reply name score centre nerts ms tries nerts_size
  work_piles flip penalty call_bonus king_bonus runs_to_space auto_call drag_only floor_zero
  handicaps teams bonus`.split(/\s+/);

/** With these, most steps of a ghost take two bytes. */
const [TENTHS_A_TICK, NERTS_VALUES] = [2, 27];

function withKeys(value: unknown, rename: (key: string) => string): unknown {
  if (Array.isArray(value)) return value.map((each) => withKeys(each, rename));
  if (!value || typeof value !== "object") return value;
  const entries = Object.entries(value).map(([key, each]) => [rename(key), withKeys(each, rename)]);
  return Object.fromEntries(entries);
}

const letterOf = (key: string) => (KEYS.includes(key) ? KEYS.indexOf(key).toString(36) : key);
const keyOf = (letter: string) =>
  (letter.length === 1 && KEYS[Number.parseInt(letter, 36)]) || letter;

export function pack({ ghost, ...rest }: { ghost: Step[] }): string {
  let [ticks, score] = [0, 0];
  const steps = ghost.flatMap((step) => {
    const before = [ticks, score] as const;
    [ticks, score] = [Math.round(step[0] / TENTHS_A_TICK), step[2]];
    return [ticks - before[0], (score - before[1]) * NERTS_VALUES + step[1]];
  });
  const fields = withKeys({ ...rest, ghost: steps }, letterOf);
  return `2${base58.encode(encode(fields, { ignoreUndefined: true }))}`;
}

/** Unchecked. It throws if the text is not whole. */
export function unpack(text: string): unknown {
  if (!text.startsWith("2")) {
    const found = JSON.parse(new TextDecoder().decode(base64urlnopad.decode(text)));
    return found.version === 1 ? found : null;
  }
  const bytes = base58.decode(text.slice(1).replace(/[_-].*/, ""));
  const found = withKeys(decode(bytes, { maxArrayLength: bytes.length }), keyOf);
  const { ghost: steps } = found as { ghost: number[] };
  const ghost: Step[] = [];
  for (let n = 0; n < steps.length; n += 2) {
    const [[tenths, , score] = [0, 0, 0], [ticks = 0, change = 0]] = [ghost.at(-1), steps.slice(n)];
    const points = Math.floor(change / NERTS_VALUES);
    ghost.push([tenths + ticks * TENTHS_A_TICK, change - points * NERTS_VALUES, score + points]);
  }
  return { ...(found as object), ghost };
}
