import { oneOf } from "../../i18n";
import type { Call } from "../../protocol/messages";
import type { Reviewable } from "../../rules/record/hand";
import { BadRecord, handsIn } from "../../rules/record/hand";
import { engine } from "../../session/engine/python";
import { explainFailure } from "../../session/failures";
import { askServer } from "../../session/server/api";
import { t } from "./words";

const LARGEST_FILE_MB = 50;

export interface Problem {
  text: string;
  /** In the words of `cheppalle replay`. */
  detail?: string;
}

/** Python judges the file, here or on the server. */
export async function read(file: File): Promise<Reviewable | Problem> {
  if (file.size > LARGEST_FILE_MB * 1e6) return { text: t().records.tooLarge(LARGEST_FILE_MB) };
  try {
    const start = await file.slice(0, 40).text();
    if (start.includes('"cheppalle_data"')) return { text: t().records.isData };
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
    return hands.length ? { hands, review } : { text: t().records.noHands };
  } catch (error) {
    if (!(error instanceof BadRecord)) return { text: explainFailure(error) };
    const { line, problem, reason } = error.refusal;
    const cause = oneOf(t().records.problems, problem) ?? t().records.illegalMove;
    return { text: t().records.badFile(line, cause), detail: reason };
  }
}
