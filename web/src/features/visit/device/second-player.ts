// The other person, when two play on this device.
import { settings } from "../../../device/settings";
import { Session } from "../../../session/session";
import type { Connect } from "../../../session/transport";
import { t } from "./words";

export const firstView = (session: Session): Promise<void> =>
  new Promise((done) => {
    const stop = session.observe(({ type }) => type === "view" && done(void stop()));
  });

export function joinSecond(first: Session, connect: Connect): Session {
  const name = settings.secondName.value || t().player(2);
  const second = new Session(first.code, { type: "join", name }, connect);
  // One button speaks for both.
  first.observe(({ type }) => {
    const view = first.view.peek();
    const [own, other] = [view, second.view.peek()].map((each) => view?.seats[each?.seat ?? -1]);
    if ((type === "readied" || type === "view") && own && other && own.ready !== other.ready)
      second.pass({ type: "ready", ready: own.ready });
  });
  return second;
}
