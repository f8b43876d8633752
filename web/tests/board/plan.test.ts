import assert from "node:assert/strict";
import { test } from "node:test";
import { fanDown } from "../../src/board/drawing/fans";
import type { Plan, Wishes } from "../../src/board/layout/plan";
import { plan } from "../../src/board/layout/plan";
import { planForTwo } from "../../src/board/layout/plan-for-two";
import type { SeatPlan } from "../../src/board/layout/plan-seat";
import type { Rect } from "../../src/board/layout/rect";
import { around, bottom, overlap, right } from "../../src/board/layout/rect";

const WIDTHS = [320, 360, 390, 412, 480, 568, 667, 740, 844, 1024, 1280, 1920, 3440];
const HEIGHTS = [320, 380, 430, 520, 568, 640, 768, 844, 1080, 1400];

const USUAL = {
  seat: 0,
  workPiles: 4,
  leftHanded: false,
  television: false,
  largeIndex: false,
  text: 1,
  words: 0,
};

function* everyTable(more: Partial<Wishes> = {}): Generator<[Wishes, Plan, SeatPlan, string]> {
  for (const [w, h] of WIDTHS.flatMap((w) => HEIGHTS.map((h) => [w, h] as const))) {
    for (const players of [2, 3, 4, 5, 6]) {
      const wishes = { w, h, players, ...USUAL, ...more };
      const made = plan(wishes);
      yield [wishes, made, made.seats[0] as SeatPlan, JSON.stringify(wishes)];
    }
  }
}

const pilesOf = ({ nerts, work, stock, waste }: SeatPlan) =>
  [nerts, ...work, stock, waste] as Rect[];

for (const more of [
  {},
  { workPiles: 6 },
  { leftHanded: true },
  { text: 1.75, largeIndex: true },
  { seat: null, television: true },
]) {
  test(`in any window nothing overlaps or leaves the screen: ${JSON.stringify(more)}`, () => {
    const faults: string[] = [];
    for (const [{ w, h }, made, , name] of everyTable(more)) {
      const { seats, centre, menu, stuck, reactions, invitation } = made;
      const ofSeats = seats.flatMap((seat) => (seat.kind === "own" ? pilesOf(seat) : [seat.area]));
      const all = [...ofSeats, around(centre.places.flat()), menu, stuck, reactions, invitation];
      const things = all.filter((each) => !!each);
      const isOut = (r: Rect) => r.x < 0 || r.y < 0 || right(r) > w || bottom(r) > h || r.h <= 0;
      const meets = (r: Rect, n: number) => things.slice(0, n).some((other) => overlap(r, other));
      const at = things.findIndex((each, n) => isOut(each) || meets(each, n));
      if (at >= 0) faults.push(`${name} ${at}`);
    }
    assert.deepEqual(faults.slice(0, 12), []);
  });
}

test("in any window the cards can be read, and are clear of the screen's sides", () => {
  const faults: string[] = [];
  for (const [{ w, h }, { centre }, own, name] of everyTable()) {
    const smallest = w * h < 160_000 ? 12 : 17;
    const piles = around(pilesOf(own));
    if (Math.min(own.lettering.cap, centre.lettering.cap) < smallest) faults.push(`small ${name}`);
    if (piles.x < 12 || right(piles) > w - 12) faults.push(`side ${name}`);
  }
  assert.deepEqual(faults.slice(0, 12), []);
});

test("the Nerts card is beside the work piles, and stuck is not between it and the stock", () => {
  for (const [, { stuck }, own, name] of everyTable()) {
    assert.equal(own.nerts.y, own.work[0]?.y, name);
    assert.ok(!overlap(stuck as Rect, around([own.nerts, own.stock as Rect])), name);
  }
});

test("a suit's places lie together, in one row or one column", () => {
  for (const [, { centre }, , name] of everyTable()) {
    for (const ofSuit of centre.places) {
      const others = centre.places.filter((each) => each !== ofSuit).flat();
      assert.ok(!others.some((each) => overlap(each, around(ofSuit))), name);
    }
  }
});

test("in a duel on a laptop or a tablet, the centre's cards are as large as one's own", () => {
  for (const [w, h] of [
    [1366, 768],
    [820, 1180],
    [1920, 1080],
    [1180, 820],
  ] as const) {
    const { centre, seats } = plan({ w, h, players: 2, ...USUAL });
    assert.ok(centre.card.w >= 0.9 * (seats[0]?.card.w ?? 0) && centre.mat.w > w / 2.2, `${w}`);
  }
});

test("five cards lie open on a phone, and thirteen stay within their column", () => {
  const own = plan({ w: 390, h: 844, players: 4, ...USUAL }).seats[0] as SeatPlan;
  const column = own.work[0] as Rect;
  assert.ok(fanDown(5, column, own).every(({ lettering }) => lettering.cap >= own.lettering.cap));
  const long = fanDown(13, column, own).map(({ rect }) => rect);
  assert.ok(
    long.every((each, n) => bottom(each) <= bottom(column) && each.y >= (long[n - 1]?.y ?? 0) + 12),
  );
});

test("for two, wherever home offers it, own cards are 44 px wide and nothing overlaps", () => {
  const faults: string[] = [];
  const sizes = [
    [600, 900],
    [600, 1400],
    [820, 1180],
    [899, 900],
    [900, 900],
    [960, 520],
    [960, 899],
    [1024, 690],
    [1366, 650],
    [1920, 1080],
    [3440, 520],
  ];
  for (const [w = 0, h = 0] of sizes) {
    for (const [players, workPiles] of [
      [2, 1],
      [2, 4],
      [2, 6],
      [4, 4],
      [6, 4],
      [6, 6],
    ] as const) {
      const made = plan({ w, h, players, ...USUAL, workPiles, secondSeat: 1 }, planForTwo);
      const { seats, centre, menu, stuck, second } = made;
      const ofSeats = seats.flatMap((seat) =>
        seat.kind === "own" ? [...pilesOf(seat), seat.label] : [seat.area],
      );
      const things = [
        ...ofSeats,
        around(centre.places.flat()),
        menu,
        stuck,
        second?.stuck,
      ] as Rect[];
      const isOut = (r: Rect) =>
        r.x < 0 || r.y < 0 || right(r) > w || bottom(r) > h || r.w < 20 || r.h < 14;
      const at = things.findIndex(
        (r, n) => isOut(r) || things.slice(0, n).some((other) => overlap(r, other)),
      );
      const isSmall =
        seats.slice(0, 2).some(({ card }) => card.w < 44) || centre.lettering.cap < 10;
      if (at >= 0 || isSmall)
        faults.push(`${[w, h, players, workPiles]}: ${at} ${centre.lettering.cap}`);
    }
  }
  assert.deepEqual(faults, []);
});
