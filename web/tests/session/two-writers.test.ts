// The pages of two partners, fed what a real table said to them through lag.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Message } from "../../src/protocol/messages";
import { play } from "../../src/rules/play";
import type { Position } from "../../src/rules/position";
import { Session } from "../../src/session/session";
import { emptyStorage } from "../support/storage";
import { FakeTransport } from "../support/transport";

type Event = { heard?: Message; made?: string; table?: Position };

const pages: Event[][] = JSON.parse(readFileSync(process.env.CASES ?? "", "utf8"));

const plain = (value: unknown) => JSON.parse(JSON.stringify(value, (_, each) => each ?? undefined));

test("each draws its own moves at once, and agrees with the table whenever all is quiet", () => {
  emptyStorage();
  for (const events of pages) {
    let transport!: FakeTransport;
    const session = new Session("TABLE", { type: "join" }, (listener) => {
      transport = new FakeTransport(listener);
      return transport;
    });
    for (const { heard, made, table } of events) {
      const [before, view] = [session.position.value, session.view.value];
      if (heard) transport.deliver(heard);
      if (made && before && view) {
        session.move(made);
        const after = play(before, { seat: 0, move: made }, view.rules);
        assert.deepEqual(session.position.value, typeof after === "string" ? before : after);
      }
      if (table) assert.deepEqual(plain(before), plain(table));
    }
    assert.equal(transport.reconnections, 0);
  }
});

test("the cases have crossed moves and held flips", () => {
  const heard = pages.flat().flatMap(({ heard }) => heard ?? []);
  const kinds = heard.map((each) => (each.type === "refused" ? each.code : each.type));
  for (const kind of ["partner_first", "partners_stock", "flipping"])
    assert.ok(kinds.filter((each) => each === kind).length > 20, kind);
});
