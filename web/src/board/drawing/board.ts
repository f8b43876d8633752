// Draws a model. It knows nothing of the network, and nothing of input.
import { prefersStillness } from "../../device/platform";
import { t } from "../../i18n";
import type { Position } from "../../rules/position";
import { element, setAttribute } from "../art/dom";
import { drawMat } from "../art/mat";
import type { Plan } from "../layout/plan";
import type { Rect } from "../layout/rect";
import { cssOf, same } from "../layout/rect";
import { CardsView, displacement } from "./cards-view";
import type { Model } from "./model";
import type { Pile } from "./scene";
import { centrePiles, seatPiles } from "./scene";
import { SeatArea } from "./seat-area";

const TURN_SIGN =
  '<svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><path d="M19 12a7 7 0 1 1-2.5-5.4M17 2.5V7h-4.5"/></svg>';
const MOST_CARDS_FLYING_HOME = 60;

interface DrawnPile {
  element: HTMLElement;
  pile?: Pile;
  /** Tells whether anything that can be seen or heard of it has changed. */
  summary?: string;
}

export class Board {
  readonly cards = new CardsView();
  piles: Pile[] = [];
  private readonly drawnPiles = new Map<string, DrawnPile>();
  private readonly seats: SeatArea[];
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
    this.seats = plan.seats.map((seatPlan, seat) => new SeatArea(seat, seatPlan));
    this.centre = drawMat(plan.centre);
    root.replaceChildren(this.centre, ...this.seats.map((seat) => seat.root));
  }

  /** Draws again only the parts whose cards have changed. */
  show(model: Model, held: string | null = null): void {
    const { plan } = this;
    const { position, players, live } = model;
    const common = [players, live, t()];
    const changed: Pile[][] = [];
    const update = (index: number, inputs: unknown[], make: () => Pile[]) => {
      const part = this.parts[index];
      if (part?.inputs.every((each, n) => each === inputs[n])) return;
      const piles = make();
      this.parts[index] = { inputs, piles };
      for (const { key } of part?.piles ?? []) {
        if (!piles.some((pile) => pile.key === key)) this.removePile(key);
      }
      changed.push(piles);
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
      for (const pile of changed.flat()) this.drawPile(pile, model, held);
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
    const [isButton, isMarked] = [isOwn && model.live, isOwn && model.marked.includes(pile.name)];
    const classes = pile.sprites.map(({ card, owner }) => {
      const deck = `deck-${model.players[owner]?.back ?? "none"}`;
      if (!card) return `back ${deck}`;
      const mark = card === held ? " held" : model.marked.includes(card) ? " marked" : "";
      return `up ${deck}${isOwn ? mark : ""}`;
    });
    const cards = pile.sprites.map(({ key }) => key);
    const summary = `${pile.name} ${pile.label} ${pile.hasTurnSign} ${cards} ${classes} ${isButton} ${isMarked}`;
    if (summary === this.drawnPiles.get(pile.key)?.summary) return;
    const target = this.placePile(pile, summary);
    setAttribute(target, "data-pile", pile.name);
    setAttribute(target, "role", isButton ? "button" : "img");
    setAttribute(target, "tabindex", isButton ? "0" : null);
    setAttribute(target, "aria-label", pile.label);
    setAttribute(target, "data-count", pile.count ? `${pile.count}` : null);
    target.classList.toggle("marked", isMarked);
    const elements = pile.sprites.map((sprite, n) =>
      this.cards.draw(sprite, target, pile.rect, classes[n] ?? "", !this.isFirstDrawing),
    );
    // A card that is uncovered or comes back arrives last, though it belongs underneath.
    elements.reduceRight((above, below) => {
      if (below !== above && below.nextSibling !== above) above.before(below);
      return below;
    }, elements.at(-1) ?? target);
  }

  private removePile(key: string): void {
    this.drawnPiles.get(key)?.element.remove();
    this.drawnPiles.delete(key);
  }

  private placePile(pile: Pile, summary: string): HTMLElement {
    const seat = pile.seat === null ? undefined : this.seats[pile.seat];
    const drawn = this.drawnPiles.get(pile.key) ?? {
      element: element("div", "pile", seat?.root ?? this.centre),
    };
    if (!drawn.pile || !same(drawn.pile.rect, pile.rect)) {
      const seatPlan = this.plan.seats[pile.seat ?? -1];
      const cap = seatPlan?.cap ?? this.plan.centre.cap;
      drawn.element.style.cssText = `${cssOf(pile.rect, seatPlan?.area ?? this.plan.centre.mat)}font-size:${cap}px`;
    }
    if (drawn.pile?.hasTurnSign !== pile.hasTurnSign) {
      drawn.element.querySelector(".sign")?.remove();
      if (pile.hasTurnSign) drawn.element.insertAdjacentHTML("afterbegin", TURN_SIGN);
    }
    this.drawnPiles.set(pile.key, { element: drawn.element, pile, summary });
    return drawn.element;
  }
}
