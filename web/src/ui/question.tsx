import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { t } from "./words";

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  yes: string;
  act: () => void;
}

/** A way to ask before doing something, and the dialog to put in the view. */
export function useQuestion(): [ask: (question: Question) => void, dialog: ComponentChildren] {
  const [question, ask] = useState<Question | null>(null);

  const goAhead = () => {
    ask(null);
    question?.act();
  };
  return [
    ask,
    question && (
      <Dialog key="question" kind="question" title={question.title} close={() => ask(null)}>
        <p>{question.text}</p>
        <div class="answers">
          <Button action="cancel" onClick={() => ask(null)}>
            {t().cancel}
          </Button>
          <Button kind="solid" action="confirm" onClick={goAhead}>
            {question.yes}
          </Button>
        </div>
      </Dialog>
    ),
  ];
}
