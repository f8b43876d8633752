// Runs the cases that tests/page/test_page_logic.py makes with the Python rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Rules } from "../../src/protocol/messages";
import type { Turn } from "../../src/rules/play";
import { play } from "../../src/rules/play";
import type { Position } from "../../src/rules/position";
import { scoreOf } from "../../src/rules/position";

interface Case {
  rules: Rules;
  before: Position;
  turn: Turn;
  after: Position | string;
  scores: number[];
}

const cases: Case[] = JSON.parse(readFileSync(process.env.CASES ?? "", "utf8"));

test("the page's rules agree with the server's", () => {
  assert.ok(cases.length > 1000);
  for (const { rules, before, turn, after, scores } of cases) {
    const untouched = structuredClone(before);
    const result = play(before, turn, rules);
    assert.deepEqual(JSON.parse(JSON.stringify(result)), after, JSON.stringify(turn));
    assert.deepEqual(before, untouched);
    if (typeof result === "string") continue;
    assert.deepEqual(
      result.seats.map((layout, seat) => scoreOf(layout, rules, seat)),
      scores,
    );
  }
});
