import { useMemo } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { CallButton } from "../../board/call-button";
import { CornerButton } from "../../board/corner-button";
import type { Plan } from "../../board/layout/plan";
import type { Rect } from "../../board/layout/rect";
import { bottom, cssOf } from "../../board/layout/rect";
import { t } from "../../i18n";
import { Button } from "../../ui/button";
import { Notice, useNotices } from "../../ui/notices";
import { LessonGame, STEPS } from "./lesson-game";

export function Lesson({ close }: { close: () => void }) {
  const notices = useNotices();
  const game = useMemo(() => new LessonGame(notices), []);
  const words = t().lesson;
  const step = STEPS[game.step.value];
  return (
    <BoardView title={words.title} model={game.shown} game={game} cardsGoHome={!step}>
      {(plan) => (
        <>
          {step?.text === "call" && plan.call && (
            <CallButton model={game.shown} place={plan.call} call={() => game.move("call")} />
          )}
          {step ? (
            <div class="notices" style={cssOf(placeForWords(plan))}>
              <Notice />
              <p class="teacher" aria-live="polite">
                <small>{words.step(game.step.value + 1, STEPS.length)}</small>
                {words[step.text]}
              </p>
            </div>
          ) : (
            <div class="overlay">
              <section class="plaque">
                <h2>{words.doneTitle}</h2>
                <p>{words.done}</p>
                <Button kind="primary large" action="finish" onClick={close}>
                  {words.finish}
                </Button>
              </section>
            </div>
          )}
          <CornerButton plan={plan} icon="close" action="leave-lesson" onClick={close}>
            {words.leave}
          </CornerButton>
        </>
      )}
    </BoardView>
  );
}

/** Under the work piles, which stay short in the lesson. */
function placeForWords({ notice: work, seats }: Plan): Rect {
  const top = work.y + (seats[0]?.card.h ?? 0);
  return { ...work, y: top, h: bottom(work) - top };
}
