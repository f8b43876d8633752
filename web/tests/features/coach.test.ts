import assert from "node:assert/strict";
import { test } from "node:test";
import { coach } from "../../src/features/coach/report";
import { RANKS, SUITS } from "../../src/rules/cards";
import { BadRecord } from "../../src/rules/record/hand";
import { readRecord } from "../../src/rules/record/reading";
import { timeline } from "../../src/rules/record/timeline";

/** Two Nerts cards (bottom first), two work cards, then the stock from its top. */
function deck(first: string): string[] {
  const all = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  return [...new Set([...first.split(" "), ...all])];
}

function record(...lines: ([number, number, string] | object)[]): string {
  const rules = { nerts_size: 2, work_piles: 2, flip: 1 };
  const deal = [deck("KC 2S AH 9D AD 9C"), deck("2S AS KD KH")];
  const rest = lines.map((line) =>
    Array.isArray(line) ? { ms: line[0], seat: line[1], move: line[2] } : line,
  );
  return [{ cheppalle: 1, players: ["Ada", "Bea"], rules }, { deal }, ...rest]
    .map((line) => JSON.stringify(line))
    .join("\n");
}

const HAND = record(
  [1000, 1, "AS>c0"],
  [2000, 0, "AH>c1"],
  [3000, 0, "flip"],
  [3400, 0, "flip"],
  [5000, 1, "2S>c0"],
  { race: { ms: 5100, card: "2S", winner: 1, loser: 0, margin_ms: 100 } },
  [5500, 0, "2S>w0"],
  [6000, 1, "call"],
);

function reportOf(text: string, seat: number) {
  const [hand] = readRecord(text);
  assert.ok(hand);
  return coach(hand, timeline(hand), seat);
}

test("pace, reaction and races", () => {
  const { movesPerMinute, medianMs, racesWon, racesLost } = reportOf(HAND, 0);
  // Four moves in six seconds. AH waited 2 s; 2S waited 3.5 s for the space that AH left.
  assert.deepEqual([movesPerMinute, medianMs, racesWon, racesLost], [40, 2750, 0, 1]);
  assert.deepEqual([reportOf(HAND, 1).racesWon, reportOf(HAND, 1).medianMs], [1, 2500]);
});

test("a place lost to a rival and a card flipped past are misses; a brief chance is none", () => {
  assert.deepEqual(reportOf(HAND, 0).misses, [
    { card: "2S", fromNerts: true, toCentre: true, ms: 1000, lastedMs: 4000, cost: 1 },
    { card: "AD", fromNerts: false, toCentre: true, ms: 3000, lastedMs: 400, cost: 1 },
  ]);
  assert.deepEqual(reportOf(HAND, 1).misses, []);
});

test("a Nerts card that is never played costs its penalty too", () => {
  const idle = record([1000, 1, "AS>c"], [5000, 1, "2S>c"], [6000, 1, "call"]);
  const costs = reportOf(idle, 0).misses.map(({ card, cost }) => `${card} ${cost}`);
  assert.deepEqual(costs, ["2S 3", "AH 1"]);
});

test("a record reads the same in lower case, and a bad one names its line", () => {
  assert.deepEqual(reportOf(HAND.toLowerCase().replaceAll("\n", "\r\n\r\n"), 0), reportOf(HAND, 0));
  assert.throws(() => reportOf(record([1, 0, "flip"], [2, 0, "call"]), 0), new BadRecord(4));
  assert.throws(() => readRecord(HAND.replace('"KC"', '"2S"')), new BadRecord(2));
  assert.throws(() => readRecord(""), new BadRecord(1));
});
