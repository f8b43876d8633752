import assert from "node:assert/strict";
import { test } from "node:test";
import { heldSeats, holdSeat } from "../../src/device/seats";
import { rememberResults } from "../../src/features/visit/remember";
import type { View } from "../../src/protocol/messages";
import { emptyStorage } from "../support/storage";

test("a device that is signed out keeps no other token of that member at that table", () => {
  emptyStorage();
  for (const [code, name, token] of [
    ["TABLE1", "Ada", "own"],
    ["TABLE1", "Ada", "from a file"],
    ["TABLE1", "Bea", "her sister's"],
    ["TABLE2", "Ada", "elsewhere"],
  ] as const)
    holdSeat({ code, name, token, players: [], at: 0 });
  const hear = rememberResults("TABLE1");
  hear({ type: "view", member: 0, members: [{ member: 0, name: "Ada" }] } as unknown as View);
  hear({ type: "error", code: "signed_out", reason: "" });
  assert.deepEqual(
    heldSeats().map(({ token }) => token),
    ["elsewhere", "her sister's"],
  );
});
