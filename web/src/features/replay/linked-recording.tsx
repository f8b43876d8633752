import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { more } from "../../i18n";
import { explainFailure, isNotFound } from "../../session/failures";
import type { Access, TableSource } from "../../session/source";
import { DeadEnd } from "../../ui/dead-end";
import { momentInLink } from "./links";
import type { Recording } from "./recording";

interface LinkedProps {
  code: string;
  source: TableSource;
  access: Access;
  children: (recording: Recording) => ComponentChildren;
}

/** Loads the moment that the address names. It takes no seat. */
export function LinkedRecording({ code, source, access, children }: LinkedProps) {
  const found = useSignal<Recording | string | null>(null);
  useEffect(() => {
    const { match, start } = momentInLink(location.search);
    const review = (hand: number, seat: number) => source.review(match, hand, seat, true);
    source
      .hands(match)
      .then((hands) =>
        hands[start.hand]
          ? {
              hands,
              table: { code, match, access },
              review,
              file: () => source.recordFile(match),
              start,
            }
          : more().replay.noSuchHand,
      )
      .catch((error) => (isNotFound(error) ? more().replay.noSuchHand : explainFailure(error)))
      .then((result) => {
        found.value = result;
      });
  }, []);
  if (typeof found.value === "string") return <DeadEnd text={found.value} />;
  return <>{found.value && children(found.value)}</>;
}
