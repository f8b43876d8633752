import assert from "node:assert/strict";
import { test } from "node:test";
import type { Challenge } from "../../src/features/challenge/link";
import { decode, encode } from "../../src/features/challenge/link";

const ROOM = 180;
const from = { name: "Nonna Giuseppina", score: 14, centre: 16, nerts: 1, ms: 83_000 };
const ghostOf = (steps: number): Challenge["ghost"] =>
  Array.from({ length: steps }, (_, n) => [34 * n, Math.max(0, 13 - (n >> 1)), 2 * n - 26]);
const usual = {
  deal: "1x8k2p9a0qz7mw",
  hand: 2,
  bots: [3, 3, 3],
  rules: {},
  from,
  ghost: ghostOf(25),
};

test("a usual challenge comes back whole", () => {
  assert.deepEqual(decode(encode(usual, ROOM)), usual);
});

test("a link of version 2 still opens", () => {
  assert.deepEqual(
    decode(
      "2AHyKsVSx5xh4zuFh72vUFRmckBrfiJHbdi7PaeRTBejV5GKYind3RtQA6v16enhuRpttZLjrCGGyxcNHqnSsKn7jS3zdRMk9zY3kHQeQQiBHVsgxusg6qhdqoFmLed7KKmVZ7eFSD6jxwCorRNHnX1AEgGB58EHHxgY4JLPA4iS",
    ),
    usual,
  );
});

test("a long hand and long names lose detail, and never the terms or the result", () => {
  const rules = {
    nerts_size: 13,
    auto_call: true,
    handicaps: [{ bonus: 5 }, { flip: 1 }],
    teams: [0, 1, 0, 1],
  };
  const long = { ...from, name: "🍋".repeat(24) };
  for (const given of [
    { ...usual, rules, ghost: ghostOf(52) },
    { ...usual, rules, from: long, reply: { ...long, tries: 2 }, ghost: [] },
  ]) {
    const text = encode(given, ROOM);
    const found = decode(text);
    assert.match(text, new RegExp(`^[a-zA-Z0-9]{1,${ROOM}}$`));
    assert.deepEqual([found?.rules, found?.from.score], [rules, 14]);
    assert.deepEqual(found?.ghost.at(-1), given.ghost.at(-1));
    assert.ok(found && given.from.name.startsWith(found.from.name));
  }
});

test("a link that is cut short anywhere does not open", () => {
  const text = encode(usual, ROOM);
  for (let length = 0; length < text.length; length++)
    assert.equal(decode(text.slice(0, length)), null);
});
