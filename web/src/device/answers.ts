// What a guest has been told of a table's past, compressed, by the table's code and the question.
import { withDatabase } from "./database";

const PATIENCE_MS = 2000;

export const keptAnswer = (code: string, question: string): Promise<ArrayBuffer | undefined> =>
  withDatabase((opened) => opened.get("answers", [code, question]), PATIENCE_MS).catch(
    () => undefined,
  );

/** The host has the original, so with no room it is only not kept. */
export const keepAnswer = (code: string, question: string, answer: ArrayBuffer): Promise<unknown> =>
  withDatabase((opened) => opened.put("answers", answer, [code, question])).catch(() => {});

export const deleteAnswers = (code: string): Promise<void> =>
  withDatabase((opened) => opened.delete("answers", IDBKeyRange.bound([code], [code, []])));
