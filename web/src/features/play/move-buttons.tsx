// "Nerts!" and "I'm stuck".
import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CallButton } from "../../board/call-button";
import { ownLayout } from "../../board/drawing/model";
import type { Plan } from "../../board/layout/plan";
import { cssOf } from "../../board/layout/rect";
import * as overlays from "../../board/overlays.module.css";
import { settings } from "../../device/settings";
import { useKey } from "../../widgets/use-key";
import type { LiveGame } from "./live-game";
import * as css from "./play.module.css";
import { t } from "./words";

export function MoveButtons({ game, plan }: { game: LiveGame; plan: Plan }) {
  const mayCall = useComputed(
    () =>
      game.shown.value.live &&
      !game.shown.value.rules.auto_call &&
      ownLayout(game.shown.value)?.nerts === 0,
  ).value;
  const isStuck = useComputed(() => !!ownLayout(game.shown.value)?.stuck).value;
  const hasNoStock = useComputed(() => {
    const layout = ownLayout(game.shown.value);
    return !layout?.stock && !layout?.waste;
  }).value;
  const autoCall = settings.autoCall.value;
  const call = () => game.move("call");
  const toggleStuck = () => game.move(isStuck ? "unstuck" : "stuck");
  // A call that crosses a rotation is refused, and must be made again.
  const era = useComputed(() => game.session.view.value?.era).value;
  useEffect(() => {
    if (mayCall && autoCall) call();
  }, [mayCall, autoCall, era]);
  useKey("stuck", plan.stuck ? toggleStuck : null, game.keyboard);
  if (!plan.call || !plan.stuck) return null;
  const isOffered = game.advice.value === "offer" || hasNoStock;
  const state = isStuck ? css.declared : isOffered ? css.offered : "";
  return (
    <>
      {mayCall && (
        <CallButton model={game.shown} place={plan.call} call={call} keyboard={game.keyboard} />
      )}
      <button
        type="button"
        class={`${overlays.tableButton} ${css.stuck} ${state}`}
        data-action="stuck"
        style={`${cssOf(plan.stuck)}font-size:${Math.max(13, Math.min(plan.stuck.h * 0.32 * plan.text ** 0.5, plan.stuck.w * 0.16, 20 * plan.text))}px`}
        // On the way down: a finger gets no click while another is on the screen.
        onPointerDown={(event) => event.button === 0 && toggleStuck()}
        onClick={(event: MouseEvent) =>
          event.detail === 0 && !(event as PointerEvent).pointerType && toggleStuck()
        }
      >
        {isStuck ? t().unstuck : t().stuck}
      </button>
    </>
  );
}
