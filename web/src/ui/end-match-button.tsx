import { isDate } from "../device/dates";
import { t } from "../i18n";
import type { Request, View } from "../protocol/messages";
import { Button } from "./button";
import { useQuestion } from "./question";

interface EndMatchProps {
  view: View;
  kind?: string;
  send: (request: Request) => void;
}

/** For the host: back to the lobby, after a question if the match is not over. */
export function EndMatchButton({ view, kind, send }: EndMatchProps) {
  const [ask, question] = useQuestion();
  if (!view.is_host || view.phase === "lobby") return null;
  const words = t().match;
  const act = () => send({ type: "end_match", match: view.match });
  if (view.phase === "finished") {
    return (
      <Button kind={kind} icon="people" action="to-lobby" onClick={act}>
        {words.toLobby}
      </Button>
    );
  }
  const text = isDate(view.deal) ? words.endDailyWhy : words.endWhy;
  return (
    <>
      <Button
        kind={kind}
        icon="flag"
        action="end-match"
        onClick={() => ask({ title: words.endTitle, text, yes: words.end, act })}
      >
        {words.end}
      </Button>
      {question}
    </>
  );
}
