import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { coach } from "../../src/features/coach/report";
import { handsIn } from "../../src/rules/record/hand";
import { timeline } from "../../src/rules/record/timeline";

// From tests/page/test_page_logic.py.
const { busy: HAND, idle } = JSON.parse(readFileSync(process.env.CASES ?? "", "utf8"));

function reportOf(text: string, seat: number) {
  const [hand] = handsIn(text);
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
  const costs = reportOf(idle, 0).misses.map(({ card, cost }) => `${card} ${cost}`);
  assert.deepEqual(costs, ["2S 3", "AH 1"]);
});
