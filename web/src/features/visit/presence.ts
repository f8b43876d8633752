import type { Session } from "../../session/session";
import { useListener } from "../../ui/use-listener";

/** Someone whom the table has found away is back as soon as they touch anything. */
export function useShowingPresence(session: Session): void {
  const onInput = () => {
    const view = session.view.peek();
    const me =
      view?.seats[view.seat ?? -1] ?? view?.watchers.find((w) => w.watcher === view.watcher);
    if (me?.away && session.online.peek()) session.send({ type: "here" });
  };
  useListener("pointerdown", onInput);
  useListener("keydown", onInput);
}
