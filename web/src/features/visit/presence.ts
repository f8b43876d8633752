import type { View } from "../../protocol/messages";
import type { Session } from "../../session/session";
import { useListener } from "../../ui/use-listener";

function isFoundAway({ seats, seat, member, watchers, watcher }: View): boolean {
  const own = seats[seat ?? -1];
  const isLeftOut = own?.pair?.some((each) => each.member === member && !each.here);
  return !!(isLeftOut || (own ?? watchers.find((each) => each.watcher === watcher))?.away);
}

/** Someone whom the table has found away is back as soon as they touch anything. */
export function useShowingPresence(...sessions: (Session | undefined)[]): void {
  const onInput = () => {
    for (const session of sessions) {
      const view = session?.view.peek();
      if (view && isFoundAway(view) && session?.online.peek()) session.send({ type: "here" });
    }
  };
  useListener("pointerdown", onInput);
  useListener("keydown", onInput);
}
