import { useEffect } from "preact/hooks";
import type { Session } from "../../session/session";

/** Someone whom the table has found away is back as soon as they touch anything. */
export function useShowingPresence(session: Session): void {
  useEffect(() => {
    const listening = new AbortController();
    const onInput = () => {
      const view = session.view.peek();
      const me =
        view?.seats[view.seat ?? -1] ?? view?.watchers.find((w) => w.watcher === view.watcher);
      if (me?.away && session.online.peek()) session.send({ type: "here" });
    };
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, onInput, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [session]);
}
