// What this browser keeps from a table: personal bests, and the bots to offer next time.
import { settings } from "../../device/settings";
import type { View } from "../../protocol/messages";
import { isAloneWithBots } from "../../rules/view";
import { noteResult } from "../../session/bests";
import { isOwnChoice } from "../../session/quick-start";
import type { Observer, Session } from "../../session/session";

export function rememberResults(code: string): Observer {
  let phase: View["phase"] | undefined;
  return (message) => {
    if (message.type !== "view") return;
    const hasJustBegun = phase !== undefined && phase !== message.phase;
    phase = message.phase;
    noteResult(code, message);
    if (!hasJustBegun || message.seat === null) return;
    if (phase === "finished") settings.matchesPlayed.value++;
    if (
      ["countdown", "finished"].includes(phase) &&
      isAloneWithBots(message) &&
      isOwnChoice(message)
    ) {
      settings.comfort.value = message.seats[message.seat]?.comfort ?? null;
      settings.evenMatch.value = message.even_match;
      settings.bots.value = message.seats.flatMap(({ bot, level }) =>
        bot && level ? [level] : [],
      );
    }
  };
}

/** A new member brings the emblem that this browser last chose. */
export function bringEmblem(session: Session): void {
  const emblem = settings.emblem.peek();
  if (!emblem || !session.join.name) return;
  const stop = session.observe((message) => {
    if (message.type !== "view") return;
    stop();
    const isTaken = message.seats.some((each) => each.emblem === emblem);
    if (message.member !== null && !isTaken) session.send({ type: "set_emblem", emblem });
  });
}
