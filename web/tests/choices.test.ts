import assert from "node:assert/strict";
import { test } from "node:test";
import { STANDARD_RULES } from "../src/net/protocol";
import { tapMove, usefulCards } from "../src/rules/choices";
import { StuckWatch } from "../src/table/stuck-watch";
import { layout, position } from "./tables";

test("a tap goes to the centre, else the leftmost work pile, else a space for the Nerts card", () => {
  const own = layout("8H", ["", "9S", "9C", "8D 7S"], "", "QH");
  assert.equal(tapMove(position(own, "7H"), own, "8H"), "8H>c");
  assert.equal(tapMove(position(own), own, "8H"), "8H>w1");
  assert.equal(tapMove(position(own, "7D"), own, "8D"), "8D>w1");
  assert.equal(tapMove(position(own), own, "QH"), null);
  const lone = layout("QH", ["9S", ""]);
  assert.equal(tapMove(position(lone), lone, "QH"), "QH>w1");
});

test("scenario 10: a run that could only shuttle is no hint, unless it frees a card", () => {
  const own = layout("KD", ["9S 8H", "9C"]);
  assert.deepEqual(usefulCards(position(own), own), []);
  assert.deepEqual(usefulCards(position(own, "8S"), own), ["8H"]);
});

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
