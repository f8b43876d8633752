// What this browser keeps from a table: personal bests, and the bots to offer next time.
import { changeSeats } from "../../device/seats";
import { settings } from "../../device/settings";
import { load } from "../../device/storage";
import type { View } from "../../protocol/messages";
import { peopleAt } from "../../rules/pairs";
import { isAloneWithBots, ownName } from "../../rules/view";
import { noteResult } from "../../session/bests";
import type { Observer, Session } from "../../session/session";

/** The bots of a daily deal or a challenge are not the player's choice. */
const isOwnChoice = ({ deal }: View): boolean => !deal || deal === load("ownDeal", "");

/** One that came in a file would let this device straight back in. */
function forgetOtherTokens(code: string, name?: string): void {
  changeSeats((seats) => seats.filter((each) => each.code !== code || each.name !== name));
}

/** A game for two on this device counts towards neither's bests. */
export function rememberResults(code: string, isForTwo = () => false): Observer {
  let phase: View["phase"] | undefined;
  let name: string | undefined;
  return (message) => {
    if (message.type === "error" && message.code === "signed_out") forgetOtherTokens(code, name);
    if (message.type !== "view") return;
    name = ownName(message);
    const hasJustBegun = phase !== undefined && phase !== message.phase;
    phase = message.phase;
    if (!isForTwo()) noteResult(code, message);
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
    const isTaken = message.seats.flatMap(peopleAt).some((each) => each.emblem === emblem);
    if (message.member !== null && !isTaken) session.send({ type: "set_emblem", emblem });
  });
}
