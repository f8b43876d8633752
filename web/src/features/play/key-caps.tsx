import { keyOfPile } from "../../board/input/keys";
import type { Plan } from "../../board/layout/plan";
import type { Rect } from "../../board/layout/rect";
import { middle, right } from "../../board/layout/rect";
import { t } from "../../i18n";

export function KeyCaps({ plan, seat }: { plan: Plan; seat: number | null }) {
  const own = plan.seats[seat ?? -1];
  if (!own) return null;
  const caps: [string, Rect | undefined][] = [
    [keyOfPile("nerts"), own.nerts],
    [
      keyOfPile("waste"),
      own.waste && { ...own.waste, x: right(own.waste) - own.card.w, w: own.card.w },
    ],
    [t().keys[0]?.[0] ?? "", own.stock],
    ["S", plan.stuck],
    ...own.work.map((column, n): [string, Rect] => [keyOfPile(`w${n}`), column]),
  ];
  return (
    <>
      {caps.map(
        ([key, place]) =>
          place && (
            <kbd key={key} class="key-cap" style={`left:${middle(place).x}px;top:${place.y}px`}>
              {key}
            </kbd>
          ),
      )}
    </>
  );
}
