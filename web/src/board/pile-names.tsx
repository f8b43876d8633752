import type { Plan } from "./layout/plan";
import type { Rect } from "./layout/rect";
import { around, bottom, clamp, middle, right } from "./layout/rect";
import * as css from "./overlays.module.css";
import { t } from "./words";

/** For a newcomer, the words that the lesson, the rules and the hints use. */
export function PileNames({ plan, seat }: { plan: Plan; seat: number }) {
  const own = plan.seats[seat];
  if (!own?.stock || !own.waste) return null;
  const { nerts, work, stock, waste, card } = own;
  const size = clamp(card.w * 0.16, 10, 15) * Math.sqrt(plan.text);
  const names = t().pileNames;
  // On an edge, where it hides no rank: the lower one of a pile that has others above it.
  const label = (name: string, pile: Rect, isBelow = pile.y > nerts.y + card.h) => (
    <span
      class={css.pileName}
      aria-hidden="true"
      style={`left:${middle(pile).x}px;top:${isBelow ? bottom(pile) : pile.y}px;font-size:${size}px;translate:-50% ${isBelow ? -35 : -85}%`}
    >
      {name}
    </span>
  );
  return (
    <>
      {!own.pivot &&
        label(names.centre, { ...plan.centre.mat, y: plan.centre.mat.y + size * 0.45 }, false)}
      {label(names.nerts, nerts)}
      {label(names.work, around(work))}
      {label(names.waste, { ...card, x: right(waste) - card.w, y: bottom(waste) - card.h })}
      {label(names.stock, stock)}
    </>
  );
}
