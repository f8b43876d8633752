import type { Session } from "./session";

/** "Play against bots" skips the question of a name, and seats bots of these levels. */
export interface QuickStart {
  name: string;
  bots: number[];
}

export function seatBots(session: Session, levels: number[]): void {
  const stop = session.observe((message) => {
    if (message.type !== "view") return;
    stop();
    for (const level of levels) session.send({ type: "add_bot", level });
  });
}
