import assert from "node:assert/strict";
import { test } from "node:test";
import { tidyCode } from "../../src/protocol/codes";

test("a code can be typed on a Japanese or a Russian keyboard", () => {
  assert.deepEqual(["ＷＪＮ－ＴＣＦ", "wjnтсf"].map(tidyCode), ["WJNTCF", "WJNTCF"]);
});
