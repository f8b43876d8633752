import { more } from "../../i18n";
import type { Call } from "../../protocol/messages";
import type { Reviewable } from "../../rules/record/hand";
import { BadRecord, handsIn } from "../../rules/record/hand";
import type { Engine } from "../../session/engine/engine";
import { explainFailure } from "../../session/failures";
import { askServer } from "../../session/server/api";

const LARGEST_FILE_MB = 50;

export interface Problem {
  text: string;
  /** In the words of `cheppalle replay`. */
  detail?: string;
}

/** Python judges the file, here or on the server. */
export async function read(file: File, engine: Engine): Promise<Reviewable | Problem> {
  const words = more().replay;
  if (file.size > LARGEST_FILE_MB * 1e6) return { text: words.tooLarge(LARGEST_FILE_MB) };
  try {
    const start = await file.slice(0, 40).text();
    if (start.includes('"cheppalle_data"')) return { text: words.isData };
    const ask = async (call: Call, path: string) =>
      (await engine.isPreferred())
        ? engine.call(call, await file.arrayBuffer())
        : askServer(path, file);
    const review: Reviewable["review"] = async (index, seat) => {
      const hand = index + 1;
      return JSON.parse(
        await ask(
          { type: "review", hand, seat, with_par: true },
          `review?hand=${hand}&seat=${seat}`,
        ),
      );
    };
    const hands = handsIn(await ask({ type: "read" }, "steps"));
    return hands.length ? { hands, review } : { text: words.noHands };
  } catch (error) {
    if (!(error instanceof BadRecord)) return { text: explainFailure(error) };
    const { line, problem, reason } = error.refusal;
    const cause = words.problems[problem] ?? words.illegalMove;
    return { text: words.badFile(line, cause), detail: reason };
  }
}
