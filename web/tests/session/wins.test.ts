import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { save } from "../../src/device/storage";
import type { View } from "../../src/protocol/messages";
import { noteResult, personalBests } from "../../src/session/bests";
import { addBests } from "../../src/session/wins";
import { emptyStorage } from "../support/storage";

beforeEach(emptyStorage);

/** As a released version kept them. */
const tally = (wins: number, counted: Record<string, number>) => ({
  hand: 1,
  inCentre: 1,
  wins,
  counted,
});

function win(table: string, match: number, total = 100): void {
  const result = { over: true, winners: [0], players: [{ member: 0, scores: [total], total }] };
  noteResult(table, { match, member: 0, result } as unknown as View);
}

for (const [name, one, other, wins] of [
  ["at different tables add up", tally(7, { A: 9 }), tally(5, { B: 3, C: 2 }), 12],
  ["of an earlier file are not added again", tally(2, { A: 2 }), tally(5, { A: 4, B: 1 }), 5],
  ["before two devices parted count once", tally(3, { A: 5, B: 1 }), tally(3, { A: 5, C: 1 }), 4],
  ["of a game and its copy count once", tally(1, { g: 1 }), tally(1, { "g-2": 1 }), 1],
  ["beside a table with none add up", tally(1, { A: 3, B: 1 }), tally(2, { C: 3, D: 2, E: 2 }), 3],
] as const) {
  test(`old wins ${name}, in either order and however often loaded`, () => {
    for (const [own, loaded] of [
      [one, other],
      [other, one],
    ] as const) {
      save("bests", own);
      for (const each of [loaded, own, loaded]) addBests(each);
      assert.equal(personalBests()?.wins, wins);
    }
  });
}

test("a win that one device noted and another had in its old tally counts once", () => {
  win("A", 2);
  win("A", 3);
  addBests(tally(2, { A: 2 }));
  assert.equal(personalBests()?.wins, 3);
});

test("a copy of a game counts a win only if it was played there", () => {
  save("bests", tally(1, { g: 1 }));
  win("g-2", 1);
  for (const table of ["g", "g-2"]) win(table, 2);
  assert.equal(personalBests()?.wins, 2);
  win("g", 3, 104);
  win("g-2", 3, 111);
  assert.equal(personalBests()?.wins, 4);
});
