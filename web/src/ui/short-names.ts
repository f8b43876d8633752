// Where a name must be cut, it keeps the part that tells it from the others at the table.
const SHORTEST_START = 3;

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

/** The start that it shares with another name, which is the part to cut, and the rest. */
export function splitName(name: string, all: string[]): [shared: string, own: string] {
  const letters = lettersOf(name);
  const shared = all
    .filter((other) => other !== name)
    .map(lettersOf)
    .map((other) => letters.findIndex((letter, n) => letter !== other[n]));
  const at = Math.max(0, ...shared);
  if (at < SHORTEST_START) return ["", name];
  return [letters.slice(0, at).join(""), letters.slice(at).join("")];
}

/** In at most `longest` letters. */
export function shortName(name: string, all: string[], longest: number): string {
  const letters = lettersOf(name);
  if (letters.length <= longest) return name;
  const [shared = [], own = []] = splitName(name, all).map(lettersOf);
  if (shared.length < longest - 1) return `${letters.slice(0, longest - 1).join("")}…`;
  const end = own.slice(0, longest - 1 - SHORTEST_START);
  return `${shared.slice(0, longest - 1 - end.length).join("")}…${end.join("")}`;
}
