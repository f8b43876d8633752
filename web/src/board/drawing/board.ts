// Draws a model. It knows nothing of the network, and nothing of input.
import { prefersStillness } from "../../device/platform";
import type { Card } from "../../rules/cards";
import type { Position } from "../../rules/position";
import { termsOf } from "../../rules/terms";
import { element, setAttribute } from "../art/dom";
import { drawMat } from "../art/mat";
import type { Plan } from "../layout/plan";
import type { Point } from "../layout/rect";
import { turnedRect } from "../layout/rect";
import { t } from "../words";
import * as css from "./board.module.css";
import type { Model } from "./model";
import type { Looks } from "./painter";
import { Painter } from "./painter";
import { PileElements } from "./pile-elements";
import type { Pile } from "./scene";
import { centrePiles, seatPiles, spriteKey } from "./scene";
import { SeatArea } from "./seat-area";

const MOST_CARDS_FLYING_HOME = 60;
const [DEAL_MS, SLOWEST_DEAL_STEP_MS] = [1700, 130];
const CENTRE_GONE_MS = 1300;

/** By seat: a card that has been picked up. */
export type Held = Record<number, Card | null>;

export class Board {
  readonly painter: Painter;
  piles: Pile[] = [];
  private readonly elements = new PileElements();
  private readonly seats: SeatArea[];
  private readonly centre: HTMLElement;
  private readonly centrePiles: HTMLElement;
  /** The centre, then each seat, with what it was last drawn from. */
  private readonly parts: { inputs: unknown[]; piles: Pile[] }[] = [];
  /** Tells whether anything that can be seen or heard of a pile has changed. */
  private readonly summaries = new Map<string, string>();
  private shown: { model: Model; held: Held } | null = null;
  private before: Position | null = null;
  private dealt = Infinity;
  private hasGoneHome = false;
  private timer = 0;

  /** A board keeps one plan and one look for life: any change of those makes a new board. */
  constructor(
    root: HTMLElement,
    readonly plan: Plan,
    looks: Looks,
  ) {
    this.seats = plan.seats.map((seatPlan, seat) => new SeatArea(seat, seatPlan, plan.text));
    this.centre = drawMat(plan.centre, looks.suits);
    this.centrePiles = element("div", css.piles, this.centre);
    this.painter = new Painter(plan, looks, () => this.drawAfresh());
    root.replaceChildren(
      this.centre,
      ...this.seats.map(({ root }) => root),
      this.painter.surface.canvas,
    );
  }

  get model(): Model | undefined {
    return this.shown?.model;
  }

  show(model: Model, held: Held = {}): void {
    const earlier = this.shown?.model;
    this.shown = { model, held };
    if (model.isDealing && !earlier?.isDealing && !prefersStillness()) this.dealFrom(0, model);
    if (!model.isDealing) this.dealt = Infinity;
    if (!model.position) this.hasGoneHome = false;
    if (earlier?.live && !model.live) this.painter.hands.clear();
    this.draw(!!earlier);
    this.before = model.position;
  }

  pile(seat: number | null, name: string): Pile | undefined {
    return this.piles.find((pile) => pile.seat === seat && pile.name === name);
  }

  /** With no offset, they go back to their pile. */
  carry({ key, seat }: Pile, cards: Card[], offset: Point | null): void {
    const view = this.painter.cards;
    for (const card of cards) {
      if (offset) view.carry(spriteKey(seat ?? -1, card), offset);
      else view.putBack(spriteKey(seat ?? -1, card));
    }
    this.elements.carry(key, cards, offset);
  }

  /** After a call: the centre's cards go back to their owners, one deck after another. */
  flyHome(model: Model): void {
    if (prefersStillness()) return;
    const cards = (model.position?.centre ?? []).flatMap(({ owners }, number) =>
      owners.map((owner) => ({ owner, from: this.pile(null, `c${number}`)?.rect })),
    );
    const every = Math.ceil(cards.length / MOST_CARDS_FLYING_HOME);
    const flying = cards.sort((a, b) => a.owner - b.owner).filter((_, n) => n % every === 0);
    flying.forEach(({ owner, from }, n) => {
      const [seat, back] = [this.plan.seats[owner], model.players[owner]?.back ?? 0];
      const home = seat && turnedRect(seat.nerts, seat.pivot);
      const delay = 450 + (900 * n) / flying.length;
      if (from && home) this.painter.flourishes.homecoming(from, home, back, delay);
    });
    this.later(CENTRE_GONE_MS, () => {
      this.hasGoneHome = true;
    });
  }

  close(): void {
    clearTimeout(this.timer);
    this.painter.close();
  }

  private dealFrom(dealt: number, model: Model): void {
    const sizes = model.players.map((_, seat) => termsOf(model.rules, seat).nerts_size);
    const total = Math.max(...sizes) + model.rules.work_piles;
    this.dealt = dealt;
    if (dealt >= total) return;
    this.later(Math.min(SLOWEST_DEAL_STEP_MS, DEAL_MS / total), () => {
      if (this.model?.isDealing) this.dealFrom(dealt + 1, model);
    });
  }

  private later(ms: number, change: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      change();
      this.draw(true);
    }, ms);
  }

  private drawAfresh(): void {
    this.parts.length = 0;
    this.summaries.clear();
    this.draw(false);
  }

  /** Draws again only the piles that have changed. */
  private draw(animates: boolean): void {
    if (!this.shown) return;
    const { model, held } = this.shown;
    const [plan, before, dealt] = [this.plan, this.before, this.dealt];
    const { position, players, live } = model;
    const common = [players.map(({ name, back }) => name + back).join(), live, t()];
    const changed: Pile[] = [];
    let isDifferent = false;
    const update = (index: number, inputs: unknown[], make: () => Pile[]) => {
      if (this.parts[index]?.inputs.every((each, n) => each === inputs[n])) return;
      const piles = make();
      this.parts[index] = { inputs, piles };
      changed.push(...piles);
      isDifferent = true;
    };
    update(0, [position?.centre, this.hasGoneHome, ...common], () => {
      setAttribute(this.centre, "aria-label", t().piles.centreArea);
      return this.hasGoneHome ? [] : centrePiles(model, plan);
    });
    plan.seats.forEach((seatPlan, seat) => {
      const layout = position?.seats[seat];
      const seen = seatPlan.kind === "chip" ? [layout?.nerts, layout?.nertsTop] : [layout];
      const marked = [model, model.second].find((each) => each?.seat === seat)?.marked ?? [];
      const moment = { before, held: held[seat] ?? null, marked, dealt };
      this.seats[seat]?.show(model);
      update(seat + 1, [...seen, `${marked} ${moment.held}`, dealt, ...common], () =>
        seatPiles(model, seatPlan, seat, moment),
      );
    });
    if (!isDifferent) return;
    this.piles = this.parts.flatMap(({ piles }) => piles);
    for (const pile of changed) this.drawPile(pile, animates);
    for (const key of this.summaries.keys()) {
      if (!this.piles.some((pile) => pile.key === key)) this.summaries.delete(key);
    }
    this.painter.cards.keepOnly(this.piles);
    this.elements.keepOnly(this.piles);
  }

  private drawPile(pile: Pile, animates: boolean): void {
    const { name, label, hasTurnSign, isButton, glow, stack, sprites } = pile;
    const cards = sprites.map((each) => `${each.key} ${each.back} ${each.glow}`);
    const summary = `${[name, label, hasTurnSign, isButton, glow, stack?.cards, cards]}`;
    if (summary === this.summaries.get(pile.key)) return;
    this.summaries.set(pile.key, summary);
    this.painter.cards.setPile(pile, animates);
    const area = this.plan.seats[pile.seat ?? -1]?.area ?? this.plan.centre.mat;
    this.elements.set(pile, this.seats[pile.seat ?? -1]?.piles ?? this.centrePiles, area);
  }
}
