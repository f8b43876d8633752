import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Message, Request, View } from "../../src/protocol/messages";
import type { ConnectionListener, Way } from "../../src/session/server/connection";
import { ServerTransport } from "../../src/session/server/server-transport";
import { emptyStorage } from "../support/storage";

const view = (phase: View["phase"]) => ({ type: "view", phase }) as Message;
const REFUSAL: Message = { type: "error", code: "join_first", reason: "" };

class Attempt {
  sent: Request[] = [];
  isClosed = false;

  constructor(
    readonly way: Way,
    readonly server: ConnectionListener,
  ) {}

  send(request: Request) {
    this.sent.push(request);
  }

  close() {
    this.isClosed = true;
  }

  work(phase: View["phase"] = "playing") {
    this.server.opened();
    this.server.received(view(phase));
    return this;
  }
}

function connecting(context: TestContext) {
  emptyStorage();
  Object.assign(globalThis, { addEventListener: () => {}, document: new EventTarget() });
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const [attempts, heard]: [Attempt[], unknown[]] = [[], []];
  const open = (way: Way) => (listener: ConnectionListener) => {
    attempts.push(new Attempt(way, listener));
    return last();
  };
  const last = () => attempts.at(-1) as Attempt;
  const transport: ServerTransport = new ServerTransport(
    { socket: open("socket"), polling: open("polling") },
    {
      opened: () => transport.send({ type: "join" }),
      received: ({ type }) => type === "ping" || heard.push(type),
      lost: (trouble) => heard.push(trouble ?? "lost"),
    },
  );
  const wait = (ms: number, alive?: Attempt) => {
    for (let n = 0; n < ms; n += 100) {
      context.mock.timers.tick(100);
      alive?.server.received({ type: "ping", id: 1 });
    }
  };
  return { transport, heard, last, wait, ways: () => attempts.map(({ way }) => way).join(" ") };
}

test("a socket has two seconds, and the way that worked is tried first next time", (context) => {
  const { last, wait, ways, heard } = connecting(context);
  wait(1900);
  assert.equal(ways(), "socket");
  wait(100);
  last().work().server.failed();
  wait(100);
  assert.equal(ways(), "socket polling polling");
  assert.deepEqual(heard, ["view", "lost"]);
});

test("a socket that opens and then carries nothing gives way too", (context) => {
  const { last, wait, ways } = connecting(context);
  last().server.opened();
  wait(3000);
  assert.equal(ways(), "socket polling");
});

test("a server that says it is restarting is no reason to poll", (context) => {
  const { last, wait, ways } = connecting(context);
  for (let n = 0; n < 4; n++) {
    last().work().server.received({ type: "error", code: "restarting", reason: "" });
    last().server.failed();
    wait(100);
  }
  assert.doesNotMatch(ways(), /polling/);
});

test("sockets that are cut again and again give way for good", (context) => {
  const { last, wait, ways } = connecting(context);
  for (let n = 0; n < 3; n++) {
    last().work().server.failed();
    wait(100);
  }
  wait(60_000, last().work("lobby"));
  assert.equal(ways(), "socket socket socket polling");
});

test("trouble is told after a while, with what HTTP answered", (context) => {
  const { last, wait, heard } = connecting(context);
  for (let n = 0; n < 5; n++) {
    last().server.failed();
    last().server.failed(502);
    wait(1950);
  }
  assert.deepEqual([heard[0], heard.at(-1)], ["lost", { status: 502 }]);
});

test("the socket is tried between hands, and joined before the polling is closed", (context) => {
  const { last, wait, ways, heard } = connecting(context);
  last().server.failed();
  const polling = last().work();
  wait(90_000, polling);
  assert.equal(ways(), "socket polling");
  polling.server.received(view("scored"));
  wait(1000, polling);
  const socket = last();
  socket.server.opened();
  socket.server.received(REFUSAL);
  assert.deepEqual([socket.sent.at(-1), polling.isClosed], [{ type: "join" }, false]);
  polling.server.received({ type: "error", code: "replaced", reason: "" });
  socket.server.received(view("scored"));
  wait(5000, socket);
  assert.deepEqual([heard, polling.isClosed], [["view", "view", "view"], true]);
});

for (const [name, happen] of Object.entries({
  "the next deal": (_: ServerTransport, polling: Attempt) =>
    polling.server.received(view("countdown")),
  "a request on its way": (transport: ServerTransport) => transport.send({ type: "ready" }),
  leaving: (transport: ServerTransport) => transport.close(),
})) {
  test(`${name} calls the change off`, (context) => {
    const { transport, last, wait } = connecting(context);
    last().server.failed();
    const polling = last().work();
    polling.server.received(view("scored"));
    wait(1000, polling);
    const socket = last();
    happen(transport, polling);
    if (!socket.isClosed) socket.server.received(REFUSAL);
    assert.deepEqual([socket.way, socket.isClosed, socket.sent], ["socket", true, []]);
  });
}
