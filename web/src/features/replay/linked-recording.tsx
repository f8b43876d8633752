import type { ComponentChildren } from "preact";
import { currentQuery } from "../../device/site";
import { isNotFound } from "../../session/failures";
import type { Access, Source } from "../../session/source";
import { DeadEnd } from "../../ui/dead-end";
import { useAnswer } from "../../widgets/use-answer";
import { momentInLink } from "./links";
import type { Recording } from "./recording";
import { waysInto } from "./recording";
import { t } from "./words";

interface LinkedProps {
  code: string;
  source: Source;
  access: Access;
  children: (recording: Recording) => ComponentChildren;
}

/** Loads the moment that the address names. It takes no seat. */
export function LinkedRecording({ code, source, access, children }: LinkedProps) {
  const found = useAnswer(async () => {
    const { match, start } = momentInLink(currentQuery());
    const hands = await source
      .hands(match)
      .catch((error) => (isNotFound(error) ? [] : Promise.reject(error)));
    if (!hands[start.hand]) return t().noSuchHand;
    return { hands, start, table: { code, match, access }, ...waysInto(source, match) };
  }, []);
  return typeof found === "string" ? <DeadEnd text={found} /> : found && children(found);
}
