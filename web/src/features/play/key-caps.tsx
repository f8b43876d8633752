import { ownLayout } from "../../board/drawing/model";
import type { Plan } from "../../board/layout/plan";
import type { Rect } from "../../board/layout/rect";
import { middle, right } from "../../board/layout/rect";
import type { KeyAction } from "../../device/keys";
import type { LiveGame } from "./live-game";
import * as css from "./play.module.css";
import { t } from "./words";

export function KeyCaps({ plan, game }: { plan: Plan; game: LiveGame }) {
  const model = game.shown;
  const own = plan.seats[model.value.seat ?? -1];
  if (!own) return null;
  const caps: [KeyAction, Rect | undefined][] = [
    ownLayout(model.value)?.nerts === 0 ? ["call", plan.call] : ["nerts", own.nerts],
    ["waste", own.waste && { ...own.waste, x: right(own.waste) - own.card.w, w: own.card.w }],
    ["stock", own.stock],
    ["stuck", plan.stuck && { ...plan.stuck, x: right(plan.stuck), y: middle(plan.stuck).y, w: 0 }],
    ...own.work.map((column, n): [KeyAction, Rect] => [`w${n}` as KeyAction, column]),
  ];
  return (
    <>
      {caps.map(
        ([key, place]) =>
          place && (
            <kbd key={key} class={css.keyCap} style={`left:${middle(place).x}px;top:${place.y}px`}>
              {game.keyboard.nameOf(key, t().spaceKey)}
            </kbd>
          ),
      )}
    </>
  );
}
