import { sourceOver } from "../asking";
import type { Source } from "../source";
import type { GameLog } from "./game-log";
import { engine } from "./python";

export const deviceSource = (log: GameLog): Source =>
  sourceOver(log.id, (question) =>
    engine.call({ type: "question", game: log.id, question, token: log.token }),
  );
