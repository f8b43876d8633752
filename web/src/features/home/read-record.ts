import { more } from "../../i18n";
import type { RecordedHand } from "../../rules/record/hand";
import { BadRecord, handsIn } from "../../rules/record/hand";
import type { Engine } from "../../session/engine/engine";
import { explainFailure } from "../../session/failures";
import { stepsOnServer } from "../../session/server/api";

const LARGEST_FILE_MB = 50;

export interface Problem {
  text: string;
  /** In the words of `cheppalle replay`. */
  detail?: string;
}

/** Python judges the file, here or on the server. */
export async function read(file: File, engine: Engine): Promise<RecordedHand[] | Problem> {
  const words = more().replay;
  if (file.size > LARGEST_FILE_MB * 1e6) return { text: words.tooLarge(LARGEST_FILE_MB) };
  try {
    const start = await file.slice(0, 40).text();
    if (start.includes('"cheppalle_data"')) return { text: words.isData };
    const steps = (await engine.isPreferred())
      ? engine.call({ type: "read" }, await file.arrayBuffer())
      : stepsOnServer(file);
    const hands = handsIn(await steps);
    return hands.length ? hands : { text: words.noHands };
  } catch (error) {
    if (!(error instanceof BadRecord)) return { text: explainFailure(error) };
    const { line, problem, reason } = error.refusal;
    const cause = words.problems[problem] ?? words.illegalMove;
    return { text: words.badFile(line, cause), detail: reason };
  }
}
