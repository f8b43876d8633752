import assert from "node:assert/strict";
import { test } from "node:test";
import { StuckWatch } from "../../src/features/play/stuck-watch";
import { STANDARD_RULES } from "../../src/protocol/messages";
import { layout, position } from "../support/tables";

function adviceAfterEachFlip(stock: string, alone: boolean): string[] {
  const watch = new StuckWatch();
  return Array.from({ length: 8 }, () => {
    watch.flipped();
    return watch.advice(position(layout("KD", ["9S"], stock)), 0, STANDARD_RULES, alone);
  });
}

test("stuck is offered after one pass and declared after three", () => {
  const expected = ["none", ...Array(6).fill("offer"), "declare"];
  assert.deepEqual(adviceAfterEachFlip("2C 3C 4C 5C 6C 7C", true), expected);
});

test("alone against bots, a play further on in the stock earns a hint instead", () => {
  assert.deepEqual(adviceAfterEachFlip("8H 3C 4C 5C 6C 7C", true).slice(1), Array(7).fill("hint"));
  assert.equal(adviceAfterEachFlip("8H 3C 4C 5C 6C 7C", false)[1], "offer");
});
