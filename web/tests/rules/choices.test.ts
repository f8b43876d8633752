import assert from "node:assert/strict";
import { test } from "node:test";
import { tapMove, usefulCards } from "../../src/rules/choices";
import { layout, position } from "../support/tables";

test("a tap goes to the centre, else the leftmost work pile, else a space for the Nerts card", () => {
  const own = layout("8H", ["", "9S", "9C", "8D 7S"], "", "QH");
  assert.equal(tapMove(position(own, "7H"), own, "8H"), "8H>c");
  assert.equal(tapMove(position(own), own, "8H"), "8H>w1");
  assert.equal(tapMove(position(own, "7D"), own, "8D"), "8D>w1");
  assert.equal(tapMove(position(own), own, "QH"), null);
  const lone = layout("QH", ["9S", ""]);
  assert.equal(tapMove(position(lone), lone, "QH"), "QH>w1");
});

test("a run that could only shuttle is no hint, unless it frees a card", () => {
  const own = layout("KD", ["9S 8H", "9C"]);
  assert.deepEqual(usefulCards(position(own), own), []);
  assert.deepEqual(usefulCards(position(own, "8S"), own), ["8H"]);
});
