import { settings } from "../device/settings";
import { t } from "../i18n";
import type { Session } from "./session";

/** "Play against bots" skips the question of a name, and seats bots of these levels. */
export interface QuickStart {
  name: string;
  bots: number[];
  evenMatch: boolean;
  /** To set teams or handicaps first. */
  stopsInLobby: boolean;
  tappedAt: number;
}

export const quickStartFromSettings = (stopsInLobby: boolean): QuickStart => ({
  name: settings.name.value || t().home.defaultName,
  bots: settings.bots.value,
  evenMatch: settings.evenMatch.value,
  stopsInLobby,
  tappedAt: performance.now(),
});

/** Resolves once there is something to show: the countdown, or else the lobby. */
export function startQuickly(session: Session, start: QuickStart): Promise<void> {
  return new Promise((done) => {
    const stop = session.observe((message) => {
      if (message.type !== "view") return;
      stop();
      for (const level of start.bots) session.send({ type: "add_bot", level });
      if (start.evenMatch) session.send({ type: "configure", even_match: true });
      const comfort = settings.comfort.peek();
      if (comfort) session.send({ type: "set_comfort", comfort });
      if (!start.stopsInLobby) session.send({ type: "ready" });
      const stopWaiting = session.isAwaitingTable.subscribe((isWaiting) => {
        if (!isWaiting) queueMicrotask(() => done(stopWaiting()));
      });
    });
  });
}
