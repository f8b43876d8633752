// Replays the records that tests/page/test_page_logic.py makes with the Python rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { handsIn } from "../../src/rules/record/hand";
import { timeline } from "../../src/rules/record/timeline";

const cases: { steps: string; ends: unknown }[] = JSON.parse(
  readFileSync(process.env.CASES ?? "", "utf8"),
);

test("the page replays a record to the server's last positions", () => {
  assert.ok(cases.length > 10);
  for (const { steps, ends } of cases) {
    const found = handsIn(steps).map((hand) => timeline(hand).at(-1)?.position);
    assert.deepEqual(
      found.map((end) => ({ ...end, seats: end?.seats.map((each) => ({ ...each, own: null })) })),
      ends,
    );
  }
});
