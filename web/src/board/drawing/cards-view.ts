// The card elements. Animation is the difference between where a card was and where it is.
import { prefersStillness } from "../../device/platform";
import { element as addElement } from "../art/dom";
import { drawFace } from "../art/face";
import type { Point, Rect } from "../layout/rect";
import { cssOf, middle, same } from "../layout/rect";
import type { Sprite } from "./scene";

interface Drawn {
  element: HTMLElement;
  sprite: Sprite;
  css: string;
  /** All that its face was drawn from. */
  face: string;
  /** How far a finger has carried it. */
  carried: Point | null;
}

/** The z-index of a card under a finger: over the messages and buttons too. */
const CARRIED_LEVEL = "35";
const EASE = "cubic-bezier(.2,.8,.3,1)";

export class CardsView {
  private readonly drawn = new Map<string, Drawn>();

  /** Puts `sprite` in `pile`, above the cards drawn there before it in this pass. */
  draw(
    sprite: Sprite,
    pile: HTMLElement,
    origin: Point,
    classes: string,
    animate: boolean,
  ): HTMLElement {
    const known = this.drawn.get(sprite.key);
    const drawn = known ?? this.create(sprite);
    const { element } = drawn;
    const from = known ? whereItIs(known) : sprite.entrance;
    const isNewToPile = element.parentNode !== pile;
    const hasMoved = !known || !same(known.sprite.rect, sprite.rect);
    const css = `${cssOf(sprite.rect, origin)}font-size:${sprite.cap}px`;
    if (css !== drawn.css || isNewToPile) {
      drawn.css = css;
      letGo(drawn);
    }
    const { card, rect, cap, cut, hasBand, kind } = sprite;
    const face = `${rect.w} ${rect.h} ${cap} ${cut} ${hasBand}`;
    if (card && face !== drawn.face) {
      element.replaceChildren(drawFace(card, rect, cap, sprite));
      if (hasBand) addElement("div", "band", element);
    }
    drawn.face = face;
    const className = `card ${classes} ${kind ?? cut}`;
    if (element.className !== className) element.className = className;
    if (!known || known.sprite.buried !== sprite.buried) label(element, sprite);
    drawn.sprite = sprite;
    if (isNewToPile) pile.append(element);
    if (animate && hasMoved && from) enter(element, from, sprite.rect, isNewToPile);
    return element;
  }

  keepOnly(keys: Set<string>): void {
    for (const [key, drawn] of this.drawn) {
      if (keys.has(key)) continue;
      if (drawn.carried) letGo(drawn);
      drawn.element.remove();
      this.drawn.delete(key);
    }
  }

  carry(key: string, offset: Point): void {
    const drawn = this.drawn.get(key);
    if (!drawn) return;
    drawn.carried = offset;
    drawn.element.style.transform = `translate(${offset.x}px,${offset.y}px)`;
    drawn.element.style.zIndex = CARRIED_LEVEL;
    drawn.element.parentElement?.classList.add("carried");
  }

  putBack(key: string): void {
    const drawn = this.drawn.get(key);
    if (!drawn?.carried) return;
    const from = whereItIs(drawn);
    letGo(drawn);
    enter(drawn.element, from, drawn.sprite.rect, true);
  }

  shake(key: string): void {
    const swings = [0, -7, 6, -4, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    const dimming = [{ filter: "brightness(.72)" }, { filter: "brightness(.8)" }];
    const element = this.drawn.get(key)?.element;
    element?.animate(dimming, 500);
    if (!prefersStillness()) element?.animate(swings, 300);
  }

  private create(sprite: Sprite): Drawn {
    const element = document.createElement("div");
    const drawn = { element, sprite, css: "", face: "", carried: null };
    this.drawn.set(sprite.key, drawn);
    return drawn;
  }
}

function letGo(drawn: Drawn): void {
  if (drawn.carried) drawn.element.parentElement?.classList.remove("carried");
  drawn.carried = null;
  drawn.element.style.cssText = drawn.css;
}

function whereItIs({ sprite: { rect }, carried }: Drawn): Rect {
  return carried ? { ...rect, x: rect.x + carried.x, y: rect.y + carried.y } : rect;
}

function label({ dataset }: HTMLElement, { card, owner, buried }: Sprite): void {
  if (card && !buried) {
    dataset.card = card;
    dataset.owner = `${owner}`;
  } else {
    delete dataset.card;
    delete dataset.owner;
  }
}

/** The transform that makes a card lying on `to` appear on `from`. */
export function displacement(from: Rect, to: Rect): string {
  const [start, end] = [middle(from), middle(to)];
  return `translate(${start.x - end.x}px,${start.y - end.y}px) scale(${Math.min(from.w / to.w, 1.3)})`;
}

function enter(element: HTMLElement, from: Rect | "turn", to: Rect, isFromOutside: boolean): void {
  if (prefersStillness()) return;
  const [start, duration] =
    from === "turn"
      ? ["scaleX(.3)", 90]
      : [displacement(from, to), Math.min(280, 70 + Math.hypot(from.x - to.x, from.y - to.y) / 2)];
  // Only a pure transform is animated off the main thread.
  const flight = element.animate({ transform: [start, "none"] }, { duration, easing: EASE });
  const pile = element.parentElement;
  if (pile && isFromOutside && from !== "turn") liftDuring(flight, pile);
}

const flights = new WeakMap<Element, number>();

/** A pile with a card on its way lies above the others, and above the one that the card left. */
function liftDuring(flight: Animation, pile: Element): void {
  const count = (change: number) => {
    const now = (flights.get(pile) ?? 0) + change;
    flights.set(pile, now);
    pile.classList.toggle("lifted", now > 0);
  };
  count(1);
  flight.onfinish = flight.oncancel = () => count(-1);
}
