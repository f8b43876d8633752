// What is said while the engine starts, and when its game cannot be saved.
import { useEffect } from "preact/hooks";
import * as overlays from "../../../board/overlays.module.css";
import type { GameLog } from "../../../session/engine/game-log";
import { engine } from "../../../session/engine/python";
import type { Session } from "../../../session/session";
import { notices } from "../../../ui/notices";
import { Progress } from "../../../ui/progress";
import * as css from "./notes.module.css";
import { t } from "./words";

export function EngineProgress() {
  const progress = engine.progress.value;
  return (
    <div class={`${overlays.plaque} late`}>
      <Progress label={progress === null ? t().loading : t().fetchingEngine} share={progress} />
    </div>
  );
}

/** In a hand it is said once, so that it covers no card. */
export function Unsaved({ log, session }: { log: GameLog; session: Session }) {
  const [isUnsaved, isPlaying] = [log.isUnsaved.value, session.view.value?.phase === "playing"];
  useEffect(() => {
    if (isUnsaved && isPlaying) notices.notify(t().unsaved);
  }, [isUnsaved]);
  return isPlaying || !isUnsaved ? null : (
    <p class={`banner ${css.unsaved}`} role="alert">
      {t().unsaved}
    </p>
  );
}
