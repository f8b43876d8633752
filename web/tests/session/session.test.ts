import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { heldSeats } from "../../src/device/seats";
import { ReachSender } from "../../src/features/play/reach-sender";
import type { Error as ServerError, View } from "../../src/protocol/messages";
import { Session } from "../../src/session/session";
import { emptyStorage } from "../support/storage";
import { layout, position, viewOf } from "../support/tables";
import { FakeTransport } from "../support/transport";

const START = position(layout("2D", ["9S"], "5C 4C 3C 2C 8H 7C 6C"), "AD");

function view(more: Partial<View> = {}): View {
  const members = [{ member: 0, name: "Ada", back: 0, here: true, barred: false }];
  const base = viewOf(START, { type: "view", member: 0, members, ...more });
  return { ...base, seats: base.seats.map((seat, n) => ({ ...seat, name: `P${n}`, lag_ms: 0 })) };
}

const error = (code: ServerError["code"]): ServerError => ({ type: "error", code, reason: "" });

function arriving(context: TestContext) {
  emptyStorage();
  let wire!: FakeTransport;
  const session = new Session("KQ7M3P", { type: "join", name: "Ada" }, (listener) => {
    wire = new FakeTransport(listener);
    return wire;
  });
  context.after(() => session.close());
  wire.open();
  return { session, wire };
}

function seated(context: TestContext) {
  const { session, wire } = arriving(context);
  wire.deliver({ type: "welcome", seat: 0, token: "secret", last_id: 0 }, view());
  wire.take();
  return { session, wire };
}

test("it joins by name, keeps the seat, and comes back by token", (context) => {
  const { session, wire } = arriving(context);
  assert.deepEqual(wire.take(), [{ type: "join", name: "Ada" }]);
  wire.deliver({ type: "welcome", seat: 0, token: "secret", last_id: 0 }, view());
  assert.deepEqual([session.online.value, heldSeats()[0]?.token], [true, "secret"]);
  wire.lose();
  assert.equal(session.online.value, false);
  wire.open();
  assert.deepEqual(wire.take(), [{ type: "join", token: "secret" }]);
});

test("a move is drawn before its answer, and taken back if refused", (context) => {
  const { session, wire } = seated(context);
  session.move("2D>c");
  assert.deepEqual(wire.take(), [{ type: "move", id: 1, move: "2D>c", era: 1 }]);
  assert.equal(session.position.value?.centre[0]?.top, "2D");
  wire.deliver({ type: "refused", id: 1, code: "beaten", reason: "" });
  assert.equal(session.position.value?.centre[0]?.top, "AD");
});

test("after a lost connection it resends only the moves that were not answered", (context) => {
  const { session, wire } = seated(context);
  session.move("flip");
  session.move("flip");
  wire.lose();
  wire.open();
  wire.take();
  wire.deliver(view({ last_id: 1 }), view({ last_id: 1 }));
  assert.deepEqual(wire.take(), [{ type: "move", id: 2, move: "flip", era: 1 }]);
});

test("a move that does not fit the position makes it fetch a fresh view", (context) => {
  const { wire } = seated(context);
  wire.deliver({ type: "moved", seat: 1, move: "9D>c0" });
  assert.equal(wire.reconnections, 1);
});

test("a restart is an outage that ends with the next view", (context) => {
  const { session, wire } = seated(context);
  wire.deliver(error("restarting"));
  assert.deepEqual([session.outage.value, session.ended.value], ["restarting", null]);
  wire.deliver(view());
  assert.equal(session.outage.value, null);
});

for (const [code, keepsSeat] of [
  ["unknown_token", false],
  ["removed", true],
  ["replaced", true],
] as const) {
  test(`"${code}" ends the session, and the token is ${keepsSeat ? "kept" : "forgotten"}`, (context) => {
    const { session, wire } = seated(context);
    wire.deliver(error(code));
    assert.deepEqual([session.ended.value?.code, wire.isClosed], [code, true]);
    assert.equal(heldSeats().length, Number(keepsSeat));
  });
}

test("observers hear a message once the session has taken it in, until they stop", (context) => {
  const { session, wire } = seated(context);
  const seen: unknown[] = [];
  const stop = session.observe(() => seen.push(session.view.value?.seats[1]?.ready));
  wire.deliver({ type: "ping", id: 1 }, { type: "readied", seat: 1, ready: true });
  stop();
  wire.deliver({ type: "readied", seat: 1, ready: false });
  assert.deepEqual(seen, [true]);
});

function findings(session: Session): unknown[] {
  const found: unknown[] = [];
  session.observe((event) => {
    if (event.type === "uncounted") found.push(event.cards);
    if (event.type === "undelivered") found.push(event.waits ? "waits" : "lost");
  });
  return found;
}

for (const [what, last_id, owner, lost] of [
  ["never arrived", 0, 1, [["2D"]]],
  ["lost its race unheard", 1, 1, [["2D"]]],
  ["was accepted unheard", 1, 0, []],
] as const) {
  test(`a play that ${what} is ${lost.length ? "" : "not "}reported as uncounted`, (context) => {
    const { session, wire } = seated(context);
    const found = findings(session);
    session.move("2D>c");
    wire.lose();
    wire.open();
    wire.deliver(view({ phase: "paused", last_id, centre: [["AD", "2D"]], owners: [[1, owner]] }));
    assert.deepEqual(found, lost);
  });
}

test("a request is sent again only if it is unconfirmed and can do no harm", (context) => {
  const { session, wire } = seated(context);
  const found = findings(session);
  session.send({ type: "add_bot" });
  wire.deliver({ type: "echoed", id: 1 });
  session.send({ type: "rename", name: "Anna" });
  wire.lose();
  session.send({ type: "pause" });
  wire.open();
  wire.take();
  wire.deliver(view());
  assert.deepEqual(
    wire.take().map(({ type }) => type),
    ["pause", "echo"],
  );
  assert.deepEqual(found, ["waits", "lost"]);
});

test("a ready that is held up does not answer for the next hand", (context) => {
  const { session, wire } = seated(context);
  wire.deliver(view({ phase: "scored" }));
  wire.lose();
  session.send({ type: "ready" });
  wire.open();
  wire.take();
  wire.deliver(view({ phase: "scored", era: 2 }));
  assert.deepEqual(wire.take(), []);
});

test("one notice names every card that fell with the first, and the call", (context) => {
  const { session, wire } = seated(context);
  const told: unknown[] = [];
  session.observe((event) => event.type === "uncounted" && told.push(event));
  const moves = ["2D>c", "flip", "9S>w1", "call"];
  for (const move of moves) session.move(move);
  wire.lose();
  wire.open();
  wire.deliver(view(), { type: "refused", id: 1, code: "no_centre_pile", reason: "" });
  wire.deliver({ type: "moved", seat: 0, id: 2, move: "flip" });
  for (const id of [3, 4]) wire.deliver({ type: "refused", id, code: "nerts_left", reason: "" });
  assert.deepEqual(told, [
    { type: "uncounted", cards: ["2D", "9S"], hasCall: true, cause: "offline" },
  ]);
});

test("a call is sent once, and again if a rotation has made it void", (context) => {
  const { session, wire } = seated(context);
  const told: unknown[] = [];
  session.observe((event) => event.type === "uncounted" && told.push(event.hasCall));
  session.move("call");
  session.move("call");
  wire.deliver(view({ era: 2 }));
  session.move("call");
  assert.deepEqual(
    wire.take().map((each) => each.type === "move" && each.era),
    [1, 2],
  );
  assert.deepEqual(told, [true]);
});

test("a hand that lets go while the connection is busy says so once it is free", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { session, wire } = seated(context);
  const hand = new ReachSender((reach) => session.reach(reach));
  const inTwoSeconds = () => {
    for (let n = 0; n < 20; n++) context.mock.timers.tick(100);
    return wire.take();
  };
  hand.move({ type: "reach", card: "2D", to: "c", way: 100 });
  assert.equal(wire.take().length, 1);
  wire.hasFullBuffer = true;
  hand.move({ type: "reach", card: null });
  assert.deepEqual(inTwoSeconds(), []);
  wire.hasFullBuffer = false;
  assert.deepEqual(inTwoSeconds(), [{ type: "reach", card: null }]);
});
