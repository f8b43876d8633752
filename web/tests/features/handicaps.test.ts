import assert from "node:assert/strict";
import { test } from "node:test";
import { suggestHandicaps } from "../../src/features/lobby/handicap/suggestions";
import type { Standings } from "../../src/protocol/messages";
import { STANDARD_RULES } from "../../src/protocol/messages";
import { NO_HANDICAP } from "../../src/rules/terms";

function suggested(child: object) {
  const terms = { nerts_size: 13, penalty: 2, bonus: 0 };
  const players = [
    { name: "Ada", average: 20, ...terms },
    { name: "Bea", average: 18, ...terms },
    { name: "Leo", ...terms, ...child },
  ];
  const standings = { matches: [{ players }] } as unknown as Standings;
  return suggestHandicaps(standings, ["Ada", "Bea", "Leo", "New"], STANDARD_RULES);
}

test("only a known player who trails clearly gets help, in cards and in points", () => {
  const [ada, bea, leo, stranger] = suggested({ average: 0 });
  assert.deepEqual([ada, bea, stranger], Array(3).fill(NO_HANDICAP));
  assert.ok(leo?.nerts_size && leo.nerts_size < 13 && leo.bonus > 0);
});

test("a handicap that evened the last match is suggested again, not dropped or doubled", () => {
  const first = suggested({ average: 0 })[2];
  assert.deepEqual(
    suggested({ average: 20, nerts_size: first?.nerts_size, bonus: first?.bonus })[2],
    first,
  );
});
