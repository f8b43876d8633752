import { useMemo } from "preact/hooks";
import { BoardView } from "../../board/board-view";
import { CallButton } from "../../board/call-button";
import { CornerButton } from "../../board/corner-button";
import { cssOf } from "../../board/layout/rect";
import { Plaque } from "../../board/overlays";
import * as overlays from "../../board/overlays.module.css";
import { PileNames } from "../../board/pile-names";
import type { Screen } from "../../board/use-screen";
import { isTouched } from "../../device/platform";
import { settings } from "../../device/settings";
import { Button } from "../../ui/button";
import * as css from "./lesson.module.css";
import type { Step } from "./lesson-game";
import { LessonGame, STEPS } from "./lesson-game";
import { t } from "./words";

interface LessonProps {
  close: () => void;
  /** The game that it leads into. */
  next?: () => Promise<void>;
}

const wordsHeight = ({ w, h, text }: Screen): number =>
  (w > 700 && h > 520 ? 92 : w > h ? 150 : 108) * text;

export function Lesson({ close, next }: LessonProps) {
  const game = useMemo(() => new LessonGame(), []);
  const step = STEPS[game.step.value];
  const end = useMemo(() => {
    let isEnding = false;
    return () => {
      if (isEnding) return;
      isEnding = settings.hadLesson.value = true;
      (next ?? close)();
    };
  }, []);
  return (
    <BoardView
      title={t().title}
      model={game.shown}
      game={game}
      cardsGoHome={!step}
      wordsHeight={wordsHeight}
    >
      {(plan) => (
        <>
          {step?.text === "call" && plan.call && (
            <CallButton model={game.shown} place={plan.call} call={() => game.move("call")} />
          )}
          {step && <PileNames plan={plan} seat={0} />}
          {step && plan.words && (
            <div class={css.words} style={cssOf(plan.words)}>
              <p
                class={game.hasSlipped.value ? `${css.teacher} ${css.slipped}` : css.teacher}
                aria-live="polite"
              >
                <small>
                  {game.hasSlipped.value
                    ? t().notThat
                    : t().step(game.step.value + 1, STEPS.length)}
                </small>
                {wordsOf(step)}
              </p>
            </div>
          )}
          {step && next && plan.stuck && (
            <button
              type="button"
              class={overlays.tableButton}
              data-action="skip"
              style={`${cssOf(plan.stuck)}font-size:16px`}
              onClick={end}
            >
              {t().skip}
            </button>
          )}
          {!step && (
            <Plaque title={t().doneTitle}>
              <p>{t().done}</p>
              <Button kind="primary large" action="finish" onClick={end}>
                {next ? t().play : t().finish}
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

/** What the step is about, and what to do, with this device, deck and way of playing. */
function wordsOf({ text, move }: Step): string {
  const tap = isTouched() ? t().tap : t().click;
  const [about, what, thenWhat] = t().steps(tap, t().card(move.slice(0, 2)))[text];
  return `${about} ${what}${settings.twoTaps.value && thenWhat ? `, ${thenWhat}` : ""}.`;
}
