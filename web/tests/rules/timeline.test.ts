// Replays the records that tests/page/test_page_logic.py makes with the Python rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readRecord } from "../../src/rules/record/reading";
import { timeline } from "../../src/rules/record/timeline";

const cases: { record: string; piles: unknown }[] = JSON.parse(
  readFileSync(process.env.CASES ?? "", "utf8"),
);

test("the page replays a record to the server's last positions", () => {
  assert.ok(cases.length > 10);
  for (const { record, piles } of cases) {
    const ends = readRecord(record).map((hand) => timeline(hand).at(-1)?.position);
    assert.deepEqual(
      ends.map((end) =>
        end?.seats.map(({ nertsTop, work, own, bonus }) => [
          nertsTop,
          work,
          own?.stock,
          own?.waste,
          bonus,
        ]),
      ),
      piles,
    );
  }
});
