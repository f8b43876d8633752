import { useMemo } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { CallButton } from "../../board/call-button";
import { CornerButton } from "../../board/corner-button";
import type { Plan } from "../../board/layout/plan";
import type { Rect } from "../../board/layout/rect";
import { bottom, cssOf } from "../../board/layout/rect";
import { Plaque } from "../../board/overlays";
import * as overlays from "../../board/overlays.module.css";
import { settings } from "../../device/settings";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notices";
import * as css from "./lesson.module.css";
import type { Step } from "./lesson-game";
import { LessonGame, STEPS } from "./lesson-game";
import { t } from "./words";

export function Lesson({ close }: { close: () => void }) {
  const game = useMemo(() => new LessonGame(), []);
  const step = STEPS[game.step.value];
  return (
    <BoardView title={t().title} model={game.shown} game={game} cardsGoHome={!step}>
      {(plan) => (
        <>
          {step?.text === "call" && plan.call && (
            <CallButton model={game.shown} place={plan.call} call={() => game.move("call")} />
          )}
          {step ? (
            <div class={overlays.notices} style={cssOf(placeForWords(plan))}>
              <Notice />
              <p class={css.teacher} aria-live="polite">
                <small>{t().step(game.step.value + 1, STEPS.length)}</small>
                {wordsOf(step.text)}
              </p>
            </div>
          ) : (
            <Plaque title={t().doneTitle}>
              <p>{t().done}</p>
              <Button kind="primary large" action="finish" onClick={close}>
                {t().finish}
              </Button>
            </Plaque>
          )}
          <CornerButton plan={plan} icon="close" action="leave-lesson" onClick={close}>
            {t().leave}
          </CornerButton>
        </>
      )}
    </BoardView>
  );
}

/** What the step is about, and what to do, in the way of playing that the settings have. */
function wordsOf(name: Step["text"]): string {
  const [about, withOneTap, withTwo = withOneTap] = t().steps[name];
  return `${about} ${settings.twoTaps.value ? withTwo : withOneTap}`;
}

/** Over the centre's last two rows, since the lesson plays only hearts. */
function placeForWords({ centre: { area, places } }: Plan): Rect {
  const top = places[2]?.[0]?.y ?? area.y;
  return { ...area, y: top, h: bottom(area) - top };
}
