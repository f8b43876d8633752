import assert from "node:assert/strict";
import { test } from "node:test";
import { comingBack } from "../../src/features/puzzles/own-misses";

test("each of a player's misses comes back, and no run has more than four", () => {
  for (const length of [1, 7, 20, 21, 333]) {
    const misses = Array.from({ length }, (_, n) => n);
    const runs = Array.from({ length: 100 }, (_, run) => comingBack(misses, run));
    assert.equal(new Set(runs.flat()).size, length);
    assert.ok(runs.every((run) => run.length <= 4));
  }
});
