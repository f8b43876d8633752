// A guest who plays with no screen, so that five of them leave the machine to the host's page.
import { hasPlayInReach, tapMove, usefulCards } from "../../src/rules/choices";
import { GuestTransport } from "../../src/session/phones/guest-transport";
import { HostLine } from "../../src/session/phones/host-line";
import { tableIn } from "../../src/session/phones/invitation";
import { Session } from "../../src/session/session";

export function play(code: string, name: string, everyMs: number): void {
  const table = tableIn(code);
  if (!table) throw new Error(`${code} is no invitation`);
  const line = new HostLine(table);
  const connect = (listener: ConstructorParameters<typeof GuestTransport>[1]) =>
    new GuestTransport(line, listener);
  const session = new Session(code, { type: "join", name }, connect);
  session.follow(true);
  setInterval(() => {
    const [view, position] = [session.view.peek(), session.position.peek()];
    const seat = view?.seat ?? -1;
    const layout = position?.seats[seat];
    if (view?.phase !== "playing" || !position || !layout) {
      if (view?.seats[seat]?.ready === false) session.send({ type: "ready" });
      return;
    }
    const [card] = usefulCards(position, layout);
    const isStuck = !layout.stuck && !hasPlayInReach(position, seat, view.rules);
    session.move((card && tapMove(position, layout, card)) ?? (isStuck ? "stuck" : "flip"));
  }, everyMs);
}
