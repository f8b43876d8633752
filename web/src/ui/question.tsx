import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Button } from "./button";
import { Dialog } from "./dialog";

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  yes: string;
  act: () => void;
}

/** A way to ask before doing something, and the dialog to put in the view. */
export function useQuestion(): [ask: (question: Question) => void, dialog: ComponentChildren] {
  const asked = useSignal<Question | null>(null);
  const ask = (question: Question | null) => {
    asked.value = question;
  };
  const question = asked.value;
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
