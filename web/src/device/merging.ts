// What the merging of two devices' data has in common.

/** A short name for a value: 64 bits of FNV-1a. A page on plain HTTP has no `crypto.subtle`. */
export function fingerprint(value: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(value)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** Any order would do, as long as two devices agree on it. */
export const inAgreedOrder = (a: unknown, b: unknown): number =>
  Number(JSON.stringify(a) > JSON.stringify(b)) - Number(JSON.stringify(a) < JSON.stringify(b));

/** Of items with one key, the first is kept. */
export function distinct<T>(items: T[], keyOf: (item: T) => unknown = (item) => item): T[] {
  const seen = new Set();
  return items.filter((each) => !seen.has(keyOf(each)) && seen.add(keyOf(each)));
}

export const beginsWith = <T>(whole: T[], start: T[]): boolean =>
  start.length <= whole.length && start.every((each, n) => each === whole[n]);
