import type { Question } from "../protocol/messages";
import { handsIn } from "../rules/record/hand";
import type { Source } from "./source";

/** A table's past, from an engine on this device or on another. `name` goes in its files' names. */
export function sourceOver(name: string, ask: (question: Question) => Promise<string>): Source {
  const file = (text: string, ending: string, type: string) =>
    new File([text], `cheppalle-${name}${ending}`, { type });
  // A hand is reviewed for the player's progress as it ends, and the coach shows the same review.
  let latest: { key: string; answer: Promise<string> } | null = null;
  const askOnce = (question: Question) => {
    const key = JSON.stringify(question);
    if (latest?.key === key) return latest.answer;
    const answer = ask(question);
    latest = { key, answer };
    answer.catch(() => {
      latest = null;
    });
    return answer;
  };
  return {
    hands: async (match) => handsIn(await ask({ type: "steps", match })),
    review: async (match, hand, seat, with_par) =>
      JSON.parse(await askOnce({ type: "review", match, hand: hand + 1, seat, with_par })),
    // An answer that a guest kept from an earlier release has no evening, and no ratings.
    standings: async () => ({ evening: [], ...JSON.parse(await ask({ type: "standings" })) }),
    recordFile: async (match) =>
      file(await ask({ type: "record", match }), `-${match}.jsonl`, "application/x-ndjson"),
    standingsFile: async () => file(await ask({ type: "spreadsheet" }), ".csv", "text/csv"),
  };
}
