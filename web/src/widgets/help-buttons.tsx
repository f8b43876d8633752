import { needsLesson } from "../device/settings";
import { Button } from "../ui/button";
import { t } from "./words";

export function HelpButtons({ kind = "quiet" }: { kind?: string }) {
  return (
    <>
      <Button kind={kind} icon="cap" opens="lesson">
        {t().lesson}
      </Button>
      <Button kind={kind} icon="book" opens="rules">
        {t().rules}
      </Button>
    </>
  );
}

/** For someone who has never played, while they wait for a hand. */
export function LessonOffer({ kind, text }: { kind: string; text?: string }) {
  return needsLesson() ? (
    <Button kind={kind} icon="cap" action="offered-lesson" opens="lesson">
      {text ?? t().lessonOffer}
    </Button>
  ) : null;
}
