import { handsIn } from "../../rules/record/hand";
import type { TableSource } from "../source";
import type { Engine } from "./engine";
import type { GameLog } from "./game-log";

export function deviceSource(engine: Engine, game: GameLog): TableSource {
  const record = (match: number, as_steps: boolean) =>
    engine.call({ type: "record", log: game.entries, match, as_steps });
  const standings = (as_csv: boolean) =>
    engine.call({ type: "standings", log: game.entries, as_csv });
  const file = (text: string, ending: string, type: string) =>
    new File([text], `cheppalle-${game.id}${ending}`, { type });
  return {
    hands: async (match) => handsIn(await record(match, true)),
    review: async (match, hand, seat, with_par) => {
      const bytes = await new Blob([await record(match, false)]).arrayBuffer();
      return JSON.parse(
        await engine.call({ type: "review", hand: hand + 1, seat, with_par }, bytes),
      );
    },
    standings: async () => JSON.parse(await standings(false)),
    recordFile: async (match) =>
      file(await record(match, false), `-${match}.jsonl`, "application/x-ndjson"),
    standingsFile: async () => file(await standings(true), ".csv", "text/csv"),
  };
}
