// Draws a model. It knows nothing of the network, and nothing of input.
import { prefersStillness } from "../device/platform";
import { t } from "../i18n";
import type { Position } from "../rules/position";
import { suitSvg } from "./art";
import { CardsView, displacement } from "./cards-view";
import { element, setAttribute } from "./dom";
import type { Model } from "./model";
import type { Plan } from "./plan";
import { cssOf, type Rect, same } from "./rect";
import { centrePiles, type Pile, seatPiles } from "./scene";
import { SeatView } from "./seat-view";

const TURN_SIGN =
  '<svg class="sign turn" viewBox="0 0 24 24" aria-hidden="true"><path d="M19 12a7 7 0 1 1-2.5-5.4M17 2.5V7h-4.5"/></svg>';
const MOST_CARDS_FLYING_HOME = 60;

interface DrawnPile {
  element: HTMLElement;
  pile?: Pile;
}

/** Of centre piles, whose label names the top card and its owner. */
const isSame = (pile: Pile, earlier?: Pile): boolean =>
  pile.name === earlier?.name &&
  pile.label === earlier.label &&
  pile.sprites[0]?.key === earlier.sprites[0]?.key;

export class Board {
  readonly cards = new CardsView();
  piles: Pile[] = [];
  private readonly drawnPiles = new Map<string, DrawnPile>();
  private readonly seats: SeatView[];
  private readonly centre: HTMLElement;
  /** The centre, then each seat, with what it was last drawn from. */
  private readonly parts: { inputs: unknown[]; piles: Pile[] }[] = [];
  private before: Position | null = null;
  private isFirstDrawing = true;

  /** A board keeps one plan for life: a new size or a new number of players makes a new one. */
  constructor(
    private readonly root: HTMLElement,
    readonly plan: Plan,
  ) {
    this.seats = plan.seats.map((seatPlan, seat) => new SeatView(seat, seatPlan));
    this.centre = element("div", "centre");
    this.centre.setAttribute("role", "group");
    this.centre.style.cssText = cssOf(plan.centre.mat);
    root.replaceChildren(this.centre, ...this.seats.map((seat) => seat.root));
  }

  /** Draws again only the parts whose cards have changed. */
  show(model: Model, held: string | null = null): void {
    const { plan } = this;
    const { position, players, live } = model;
    const common = [players, live, t()];
    const changed: Pile[] = [];
    const update = (index: number, inputs: unknown[], make: () => Pile[]) => {
      const part = this.parts[index];
      if (part?.inputs.every((each, n) => each === inputs[n])) return;
      const piles = make();
      this.parts[index] = { inputs, piles };
      changed.push(...piles.filter((pile, n) => index > 0 || !isSame(pile, part?.piles[n])));
    };
    update(0, [position?.centre, ...common], () => {
      setAttribute(this.centre, "aria-label", t().piles.centreArea);
      return centrePiles(model, plan);
    });
    plan.seats.forEach((seatPlan, seat) => {
      const layout = position?.seats[seat];
      const seen = seatPlan.kind === "chip" ? [layout?.nerts, layout?.stuck] : [layout];
      const marks = seat === model.seat ? `${model.marked} ${held}` : "";
      update(seat + 1, [...seen, layout?.nertsTop, marks, ...common], () => {
        this.seats[seat]?.show(model);
        return seatPiles(model, seatPlan, seat, this.before);
      });
    });
    if (changed.length) {
      this.piles = this.parts.flatMap(({ piles }) => piles);
      this.cards.keepOnly(
        new Set(this.piles.flatMap((pile) => pile.sprites.map(({ key }) => key))),
      );
      for (const pile of changed) this.drawPile(pile, model, held);
    }
    this.before = position;
    this.isFirstDrawing = false;
  }

  ownPile(seat: number | null, name: string): Pile | undefined {
    return this.piles.find((pile) => pile.seat === seat && pile.name === name);
  }

  /** After a call: the centre's cards go back to their owners, one deck after another. */
  flyHome(model: Model): void {
    if (prefersStillness()) return;
    const cards = (model.position?.centre ?? []).flatMap(({ owners }, number) =>
      owners.map((owner) => ({ owner, from: this.ownPile(null, `c${number}`)?.rect })),
    );
    const every = Math.ceil(cards.length / MOST_CARDS_FLYING_HOME);
    const flying = cards.sort((a, b) => a.owner - b.owner).filter((_, n) => n % every === 0);
    flying.forEach(({ owner, from }, n) => {
      const home = this.plan.seats[owner]?.nerts;
      if (from && home)
        this.fly(model.players[owner]?.back ?? 0, from, home, 450 + (1000 * n) / flying.length);
    });
    for (const card of this.centre.querySelectorAll(".card")) {
      card.animate({ opacity: [1, 0] }, { delay: 700, duration: 800, fill: "forwards" });
    }
  }

  private fly(back: number, from: Rect, to: Rect, delay: number): void {
    const card = element("div", `card back deck-${back} homing`, this.root);
    card.style.cssText = `${cssOf(from)}font-size:${this.plan.centre.cap}px`;
    const path = { transform: ["none", displacement(to, from)], opacity: [1, 1] };
    card.animate(path, { delay, duration: 420, easing: "ease-in" }).onfinish = () => card.remove();
  }

  private drawPile(pile: Pile, model: Model, held: string | null): void {
    const isOwn = pile.seat !== null && pile.seat === model.seat;
    const target = this.placePile(pile);
    setAttribute(target, "data-pile", pile.name || null);
    setAttribute(target, "role", pile.label ? (isOwn && model.live ? "button" : "img") : null);
    setAttribute(target, "tabindex", isOwn && model.live ? "0" : null);
    setAttribute(target, "aria-label", pile.label || null);
    setAttribute(target, "data-count", pile.count ? `${pile.count}` : null);
    target.classList.toggle("marked", isOwn && model.marked.includes(pile.name));
    const elements = pile.sprites.map((sprite) => {
      const { card, owner } = sprite;
      const mark =
        isOwn && card
          ? card === held
            ? " held"
            : model.marked.includes(card)
              ? " marked"
              : ""
          : "";
      const classes = `${card ? "up" : "back"} deck-${model.players[owner]?.back ?? "none"}${mark}`;
      return this.cards.draw(sprite, target, pile.rect, classes, !this.isFirstDrawing);
    });
    // A card that is uncovered or comes back arrives last, though it belongs underneath.
    elements.reduceRight((above, below) => {
      if (below !== above && below.nextSibling !== above) above.before(below);
      return below;
    }, elements.at(-1) ?? target);
  }

  private placePile(pile: Pile): HTMLElement {
    const seat = pile.seat === null ? undefined : this.seats[pile.seat];
    const drawn = this.drawnPiles.get(pile.key) ?? {
      element: element("div", "pile", seat?.root ?? this.centre),
    };
    if (!drawn.pile || !same(drawn.pile.rect, pile.rect)) {
      const seatPlan = this.plan.seats[pile.seat ?? -1];
      const cap = seatPlan?.cap ?? this.plan.centre.cap;
      drawn.element.style.cssText = `${cssOf(pile.rect, seatPlan?.area ?? this.plan.centre.mat)}font-size:${cap}px`;
    }
    if (drawn.pile?.sign !== pile.sign) {
      drawn.element.querySelector(".sign")?.remove();
      const sign = pile.sign === "turn" ? TURN_SIGN : pile.sign && suitSvg(pile.sign, "sign");
      drawn.element.insertAdjacentHTML("afterbegin", sign ?? "");
    }
    this.drawnPiles.set(pile.key, { element: drawn.element, pile });
    return drawn.element;
  }
}
