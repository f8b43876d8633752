import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { heldSeats } from "../../src/device/seats";
import type { Error as ServerError, View } from "../../src/protocol/messages";
import { Session } from "../../src/session/session";
import { emptyStorage } from "../support/storage";
import { layout, position, viewOf } from "../support/tables";
import { FakeTransport } from "../support/transport";

const START = position(layout("2D", ["9S"], "5C 4C 3C 2C 8H 7C 6C"), "AD");

function view(more: Partial<View> = {}): View {
  const base = viewOf(START, { type: "view", ...more });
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
  ["removed", false],
  ["replaced", true],
] as const) {
  test(`"${code}" ends the session, and the seat is ${keepsSeat ? "kept" : "forgotten"}`, (context) => {
    const { session, wire } = seated(context);
    wire.deliver(error(code));
    assert.deepEqual([session.ended.value, wire.isClosed], [code, true]);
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
