import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import type { Plan } from "../table/plan";
import { bottom, cssOf, type Rect } from "../table/rect";
import { CallButton } from "./call-button";
import { Icon } from "./icons";
import { LessonGame, STEPS } from "./lesson-game";
import { opener } from "./navigation";
import { notice } from "./notices";
import { Button } from "./parts";
import { Surface } from "./surface";

export function Lesson() {
  const game = useMemo(() => new LessonGame(), []);
  const words = t().lesson;
  const step = STEPS[game.step.value];
  return (
    <Surface title={words.title} model={game.shown} game={game} cardsGoHome={!step}>
      {(plan) => (
        <>
          {step?.text === "call" && plan.call && (
            <CallButton model={game.shown} place={plan.call} call={() => game.move("call")} />
          )}
          {step ? (
            <div class="notices" style={cssOf(placeForWords(plan))}>
              {notice.value && <p class="notice">{notice.value}</p>}
              <p class="teacher" aria-live="polite">
                <small>{words.step(game.step.value + 1, STEPS.length)}</small>
                {words[step.text]}
              </p>
            </div>
          ) : (
            <div class="veil">
              <section class="plaque">
                <h2>{words.doneTitle}</h2>
                <p>{words.done}</p>
                <Button kind="primary large" action="finish" onClick={opener(null)}>
                  {words.finish}
                </Button>
              </section>
            </div>
          )}
          <button
            type="button"
            class="table-button"
            data-action="leave-lesson"
            style={cssOf(plan.menu)}
            aria-label={words.leave}
            onClick={opener(null)}
          >
            <Icon name="close" />
          </button>
        </>
      )}
    </Surface>
  );
}

/** Under the work piles, which stay short in the lesson. */
function placeForWords({ notice: work, seats }: Plan): Rect {
  const top = work.y + (seats[0]?.card.h ?? 0);
  return { ...work, y: top, h: bottom(work) - top };
}
