// Enters in a pad the matches that tests/page/test_page_logic.py plays with the Python rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Pad } from "../../src/device/pads";
import { outcomeOf, rulesOf, scoresOf } from "../../src/features/scorepad/scoring";

interface Standing {
  scores: number[];
  totals: number[];
  over: boolean;
  winner: number | null;
}

const cases: { pad: Pad; after: Standing[] }[] = JSON.parse(
  readFileSync(process.env.CASES ?? "", "utf8"),
);

function standingAfter(pad: Pad, hands: number): Standing {
  const played = pad.hands.slice(0, hands);
  const { totals, isOver, leaders } = outcomeOf({ ...pad, hands: played });
  const winner = isOver && leaders.length === 1 ? (leaders[0] ?? null) : null;
  return {
    scores: scoresOf(played.at(-1) ?? { counts: [] }, rulesOf(pad)),
    totals,
    over: isOver,
    winner,
  };
}

test("after each hand, a pad has the table's scores, totals and winner", () => {
  for (const { pad, after } of cases)
    assert.deepEqual(
      after.map((_, n) => standingAfter(pad, n + 1)),
      after,
    );
});

test("the matches include wins, draws, and ties that need another hand", () => {
  const ends = cases.map(({ after }) => after.at(-1));
  const isTied = (pad: Pad) =>
    pad.hands.some((_, n) => outcomeOf({ ...pad, hands: pad.hands.slice(0, n) }).isTied);
  assert.ok(ends.some((end) => end?.over && end.winner !== null));
  assert.ok(ends.some((end) => end?.over && end.winner === null));
  assert.ok(cases.some(({ pad }) => isTied(pad)));
});

test("hands beyond the one that ends the match do not count", () => {
  for (const { pad } of cases.filter(({ after }) => after.at(-1)?.over))
    assert.deepEqual(outcomeOf({ ...pad, hands: [...pad.hands, ...pad.hands] }), outcomeOf(pad));
});
