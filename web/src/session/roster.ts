import type { Roster } from "../protocol/messages";
import type { Connect } from "./transport";

/** Asks a table who its members are, without joining it. Returns a way to stop asking. */
export function askForRoster(connect: Connect, found: (roster: Roster) => void): () => void {
  const transport = connect({
    opened: () => transport.send({ type: "join", look: true }),
    received: (message) => {
      if (message.type !== "roster") return;
      transport.close();
      found(message);
    },
    lost: () => {},
  });
  return () => transport.close();
}
