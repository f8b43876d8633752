import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { explainFailure } from "../session/failures";

/** Null until the answer comes, and text if it fails. Other `inputs` ask again. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): T | string | null {
  const answer = useMemo(() => signal<T | string | null>(null), inputs);
  useEffect(() => {
    ask()
      .catch(explainFailure)
      .then((found) => {
        answer.value = found;
      });
  }, [answer]);
  return answer.value;
}
