import type { Question } from "../../protocol/messages";
import { handsIn } from "../../rules/record/hand";
import type { Source } from "../source";
import type { GameLog } from "./game-log";
import { engine } from "./python";

export function deviceSource(log: GameLog): Source {
  const ask = (question: Question) =>
    engine.call({ type: "question", game: log.id, question, token: log.token });
  const file = (text: string, ending: string, type: string) =>
    new File([text], `cheppalle-${log.id}${ending}`, { type });
  return {
    hands: async (match) => handsIn(await ask({ type: "steps", match })),
    review: async (match, hand, seat, with_par) =>
      JSON.parse(await ask({ type: "review", match, hand: hand + 1, seat, with_par })),
    standings: async () => JSON.parse(await ask({ type: "standings" })),
    recordFile: async (match) =>
      file(await ask({ type: "record", match }), `-${match}.jsonl`, "application/x-ndjson"),
    standingsFile: async () => file(await ask({ type: "spreadsheet" }), ".csv", "text/csv"),
  };
}
