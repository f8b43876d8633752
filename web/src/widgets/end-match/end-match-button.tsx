import { isDate } from "../../device/dates";
import type { Request, View } from "../../protocol/messages";
import { Button } from "../../ui/button";
import { useQuestion } from "../../ui/question";
import { t } from "./words";

interface EndMatchProps {
  view: View;
  kind?: string;
  send: (request: Request) => void;
}

/** For the host: back to the lobby, after a question if the match is not over. */
export function EndMatchButton({ view, kind, send }: EndMatchProps) {
  const [ask, question] = useQuestion();
  if (!view.is_host || view.phase === "lobby") return null;
  const act = () => send({ type: "end_match", match: view.match });
  if (view.phase === "finished") {
    return (
      <Button kind={kind} icon="people" action="to-lobby" onClick={act}>
        {t().toLobby}
      </Button>
    );
  }
  const text = isDate(view.deal) ? t().endDailyWhy : t().endMatchWhy;
  return (
    <>
      <Button
        kind={kind}
        icon="flag"
        action="end-match"
        onClick={() => ask({ title: t().endMatchTitle, text, yes: t().endMatch, act })}
      >
        {t().endMatch}
      </Button>
      {question}
    </>
  );
}
