import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Standings } from "../protocol/messages";
import { explainFailure } from "./failures";
import type { TableSource } from "./source";

/** Null while they load; text if they cannot. */
export function useStandings(source: TableSource): Standings | string | null {
  const standings = useSignal<Standings | string | null>(null);
  useEffect(() => {
    source
      .standings()
      .catch(explainFailure)
      .then((found) => {
        standings.value = found;
      });
  }, [source]);
  return standings.value;
}
