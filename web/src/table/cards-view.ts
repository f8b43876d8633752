// The card elements. Animation is the difference between where a card was and where it is.
import { prefersStillness } from "../device/platform";
import { drawFace } from "./art";
import { cssOf, middle, type Point, type Rect, same } from "./rect";
import type { Sprite } from "./scene";

interface Drawn {
  element: HTMLElement;
  sprite: Sprite;
  css: string;
  /** How far a finger has carried it. */
  carried: Point | null;
}

const EASE = "cubic-bezier(.2,.8,.3,1)";
const IN_THE_AIR = 20;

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
    const hasMoved = !known || !same(known.sprite.rect, sprite.rect);
    const css = `${cssOf(sprite.rect, origin)}font-size:${sprite.cap}px`;
    if (css !== drawn.css || element.parentNode !== pile) {
      element.style.cssText = drawn.css = css;
      drawn.carried = null;
    }
    const className = `card ${classes} ${sprite.look}`;
    if (element.className !== className) element.className = className;
    if (!known || known.sprite.buried !== sprite.buried) label(element, sprite);
    drawn.sprite = sprite;
    if (element.parentNode !== pile) pile.append(element);
    if (animate && hasMoved && from) enter(element, from, sprite.rect);
    return element;
  }

  keepOnly(keys: Set<string>): void {
    for (const [key, { element }] of this.drawn) {
      if (keys.has(key)) continue;
      element.remove();
      this.drawn.delete(key);
    }
  }

  carry(key: string, offset: Point): void {
    const drawn = this.drawn.get(key);
    if (!drawn) return;
    drawn.carried = offset;
    drawn.element.style.transform = `translate(${offset.x}px,${offset.y}px)`;
    drawn.element.style.zIndex = `${IN_THE_AIR + 1}`;
  }

  putBack(key: string): void {
    const drawn = this.drawn.get(key);
    if (!drawn?.carried) return;
    const from = whereItIs(drawn);
    drawn.carried = null;
    drawn.element.style.cssText = drawn.css;
    enter(drawn.element, from, drawn.sprite.rect);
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
    if (sprite.card) element.append(drawFace(sprite.card));
    const drawn = { element, sprite, css: "", carried: null };
    this.drawn.set(sprite.key, drawn);
    return drawn;
  }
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

function enter(element: HTMLElement, from: Rect | "turn", to: Rect): void {
  if (prefersStillness()) return;
  if (from === "turn") {
    element.animate({ transform: ["scaleX(.3)", "none"] }, { duration: 90, easing: EASE });
    return;
  }
  const length = Math.hypot(from.x - to.x, from.y - to.y);
  const timing = { duration: Math.min(280, 70 + length * 0.5), easing: EASE };
  // Not a keyframe: only a pure transform is animated off the main thread.
  if (length > to.w) element.style.zIndex = `${IN_THE_AIR}`;
  element.animate({ transform: [displacement(from, to), "none"] }, timing).onfinish = () => {
    if (!element.style.transform) element.style.zIndex = "";
  };
}
