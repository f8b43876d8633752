import assert from "node:assert/strict";
import { test } from "node:test";
import { fitted, placed } from "../../src/board/art/outline";

const words = (path: string) => path.match(/[A-Z]|-?[\d.]+/g)?.join(" ");

test("points move and scale, an arc's radii only scale, and its flags stay", () => {
  assert.equal(
    words(placed("M1 2 3-4H5V6A7 8 0 1 1 9 10Z", 100, 200, 2)),
    "M 102 204 106 192 H 110 V 212 A 14 16 0 1 1 118 220 Z",
  );
});

test("a picture sits in the middle of its room, and vanishes where there is none", () => {
  assert.deepEqual(fitted({ x: 10, y: 0, w: 80, h: 50 }), [25, 0, 0.5]);
  assert.equal(fitted({ x: 0, y: 0, w: 80, h: -3 })[2], 0);
});
