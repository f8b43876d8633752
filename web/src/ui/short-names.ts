// Where a name must be cut, it keeps the part that tells it from the others at the table.
const SHORTEST_START = 3;

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

/** The start that it shares with another name, the letters that differ, and the rest. */
export function splitName(name: string, all: string[]): string[] {
  const letters = lettersOf(name);
  const shared = all
    .filter((other) => other !== name)
    .map(lettersOf)
    .map((other) => letters.findIndex((letter, n) => letter !== other[n]));
  const at = Math.max(0, ...shared);
  if (at < SHORTEST_START) return ["", "", name];
  const own = letters.slice(at).join("");
  const mark = /^\s?\S\p{M}*(\S\p{M}*)?/u.exec(own)?.[0] ?? "";
  return [letters.slice(0, at).join(""), mark, own.slice(mark.length)];
}

/** In at most `longest` letters. */
export function shortName(name: string, all: string[], longest: number): string {
  const letters = lettersOf(name);
  if (letters.length <= longest) return name;
  const start = lettersOf(splitName(name, all)[0] ?? "");
  if (start.length < longest - 1) return `${letters.slice(0, longest - 1).join("")}…`;
  const end = letters.slice(start.length).slice(0, longest - 1 - SHORTEST_START);
  return `${start.slice(0, longest - 1 - end.length).join("")}…${end.join("")}`;
}
