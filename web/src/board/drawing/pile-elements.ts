// An unseen element over each pile and each face-up card, for screen readers, keys and programs.
import { element, setAttribute } from "../art/dom";
import type { Point } from "../layout/rect";
import { cssOf } from "../layout/rect";
import * as css from "./board.module.css";
import type { Pile } from "./scene";

interface Placed {
  element: HTMLElement;
  css?: string;
}

export class PileElements {
  private readonly piles = new Map<string, Placed & { cards: Placed[] }>();

  /** `origin` is the corner of `parent`. */
  set(pile: Pile, parent: HTMLElement, origin: Point): void {
    const placed = this.piles.get(pile.key) ?? {
      element: element("div", css.pile, parent),
      cards: [] as Placed[],
    };
    const target = placed.element;
    this.piles.set(pile.key, placed);
    put(placed, cssOf(pile.rect, origin));
    setAttribute(target, "data-pile", pile.name);
    setAttribute(target, "role", pile.isButton ? "button" : "img");
    setAttribute(target, "tabindex", pile.isButton ? "0" : null);
    setAttribute(target, "aria-label", pile.label);
    setAttribute(target, "data-glow", pile.glow || null);
    // By their place in the pile, so that a flip changes attributes and makes no new element.
    const faces = pile.sprites.filter(({ card, buried }) => card && !buried);
    faces.forEach(({ card, owner, rect, glow }, depth) => {
      const each: Placed = placed.cards[depth] ?? { element: element("div", css.card, target) };
      placed.cards[depth] = each;
      put(each, cssOf(rect, pile.rect));
      setAttribute(each.element, "data-card", card);
      setAttribute(each.element, "data-owner", `${owner}`);
      setAttribute(each.element, "data-glow", glow || null);
    });
    for (const gone of placed.cards.splice(faces.length)) gone.element.remove();
  }

  keepOnly(piles: Pile[]): void {
    for (const [key, { element }] of this.piles) {
      if (piles.some((pile) => pile.key === key)) continue;
      element.remove();
      this.piles.delete(key);
    }
  }

  /** With no offset, every card of the pile is back in its place. */
  carry(pile: string, cards: string[], offset: Point | null): void {
    for (const { element } of this.piles.get(pile)?.cards ?? []) {
      const isCarried = offset && cards.includes(element.dataset.card ?? "");
      element.style.transform = isCarried ? `translate(${offset.x}px,${offset.y}px)` : "";
    }
  }
}

function put(placed: Placed, css: string): void {
  if (placed.css !== css) placed.element.style.cssText = css;
  placed.css = css;
}
