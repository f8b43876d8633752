import { useMemo } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { CallButton } from "../../board/call-button";
import { CornerButton } from "../../board/corner-button";
import type { Plan } from "../../board/layout/plan";
import type { Rect } from "../../board/layout/rect";
import { bottom, cssOf } from "../../board/layout/rect";
import { settings } from "../../device/settings";
import { more } from "../../i18n";
import { Button } from "../../ui/button";
import { Notice, useNotices } from "../../ui/notices";
import type { Step } from "./lesson-game";
import { LessonGame, STEPS } from "./lesson-game";

export function Lesson({ close }: { close: () => void }) {
  const notices = useNotices();
  const game = useMemo(() => new LessonGame(notices), []);
  const words = more().lesson;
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
                {wordsOf(step.text)}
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

/** What the step is about, and what to do, in the way of playing that the settings have. */
function wordsOf(name: Step["text"]): string {
  const [about, withOneTap, withTwo = withOneTap] = more().lesson.steps[name];
  return `${about} ${settings.twoTaps.value ? withTwo : withOneTap}`;
}

/** Over the centre's last two rows, since the lesson plays only hearts. */
function placeForWords({ centre: { area, places } }: Plan): Rect {
  const top = places[2]?.[0]?.y ?? area.y;
  return { ...area, y: top, h: bottom(area) - top };
}
