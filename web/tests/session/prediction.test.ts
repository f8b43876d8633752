import assert from "node:assert/strict";
import { test } from "node:test";
import { Prediction } from "../../src/session/prediction";
import { layout, position, viewOf } from "../support/tables";

const START = position(layout("2D", ["9S"], "5C 4C 3C 2C 8H 7C 6C", ""), "AD");

function predicting(...moves: string[]): Prediction {
  const prediction = new Prediction();
  prediction.reset(viewOf(START));
  for (const move of moves) prediction.propose(move);
  return prediction;
}

test("own moves are drawn at once, and only the next Nerts card waits", () => {
  const prediction = predicting("2D>c", "flip");
  assert.equal(prediction.position?.seats[0]?.nertsTop, null);
  assert.equal(prediction.position?.seats[0]?.wasteTop, "8H");
  prediction.confirm({ type: "moved", seat: 0, id: 1, move: "2D>c0", shows: "KH" });
  assert.equal(prediction.position?.seats[0]?.nertsTop, "KH");
});

test("a move that a rival has made illegal is undrawn, and the later ones stand", () => {
  const prediction = predicting("2D>c", "flip", "8H>w0");
  prediction.confirm({ type: "moved", seat: 1, id: 1, move: "2D>c0", shows: "KH" });
  assert.equal(prediction.pending.length, 3);
  assert.equal(prediction.position?.seats[0]?.nertsTop, "2D");
  prediction.settle(1);
  assert.deepEqual(prediction.position?.seats[0]?.work, [["9S", "8H"]]);
});

test("a fresh view keeps what lies above last_id, and a new era drops it all", () => {
  const prediction = predicting("flip", "flip", "flip");
  prediction.reset(viewOf(START, { last_id: 2 }));
  assert.deepEqual(prediction.pending, [{ type: "move", id: 3, move: "flip", era: 1 }]);
  prediction.reset(viewOf(START, { last_id: 2, era: 2 }));
  assert.deepEqual(prediction.pending, []);
  assert.equal(prediction.propose("flip").id, 4);
});

test("a move that does not fit asks for a fresh view", () => {
  assert.equal(predicting().confirm({ type: "moved", seat: 1, move: "9D>c0" }), false);
});
