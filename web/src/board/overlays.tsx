// What lies over the board.
import type { ComponentChildren } from "preact";
import type { Point, Rect } from "./layout/rect";
import { cssOf } from "./layout/rect";
import * as css from "./overlays.module.css";
import { t } from "./words";

interface Placed {
  place: Rect;
  children: ComponentChildren;
}

/** Leaves the table in sight. With no `place`, it covers all of it. */
export function Overlay({ place, children }: Partial<Placed>) {
  return (
    <div class={css.overlay} style={place && cssOf(place)}>
      {children}
    </div>
  );
}

export function Plaque({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class={`${css.overlay} ${css.dark}`}>
      <section class={css.plaque}>
        <h2>{title}</h2>
        {children}
      </section>
    </div>
  );
}

export function BoardNotices({ place, children }: Placed) {
  return (
    <div class={css.notices} style={`${cssOf(place)}--room:${place.w}px`}>
      {children}
    </div>
  );
}

/** What belongs to a seat whose player sits across the screen is turned with it. */
export function Facing({ pivot, children }: { pivot?: Point; children: ComponentChildren }) {
  if (!pivot) return <>{children}</>;
  return (
    <div class={css.facing} style={`transform-origin:${pivot.x}px ${pivot.y}px`}>
      {children}
    </div>
  );
}

/** The countdown to a hand. */
export function Medallion({ hand, seconds }: { hand: number; seconds: number }) {
  return (
    <div class={css.medallion}>
      <span>{t().handNumber(hand)}</span>
      <strong key={seconds}>{seconds || ""}</strong>
    </div>
  );
}
