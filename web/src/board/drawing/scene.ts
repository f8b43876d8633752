// A position laid out on a plan: every pile, and every card's rectangle.
import type { Card } from "../../rules/cards";
import { KING, RANKS, rankOf, SUITS, suitOf } from "../../rules/cards";
import type { Layout, Position } from "../../rules/position";
import { termsOf } from "../../rules/terms";
import type { Lettering } from "../layout/lettering";
import type { Plan } from "../layout/plan";
import type { SeatPlan } from "../layout/plan-seat";
import type { Point, Rect } from "../layout/rect";
import { around, turnedRect } from "../layout/rect";
import { t } from "../words";
import { fanDown, fanWaste } from "./fans";
import type { Model } from "./model";
import type { Glow } from "./pictures";

export interface Sprite {
  /** The same for a card wherever it goes, which is what makes it fly. */
  key: string;
  /** Null for a back. */
  card: Card | null;
  owner: number;
  back: number;
  rect: Rect;
  lettering: Lettering;
  band?: number;
  /** As its seat's plan has it. */
  pivot?: Point;
  glow?: Glow;
  /** Only there to be seen under another card. */
  buried?: boolean;
  /** How it enters, if it was not on the table before. With no `from`, it turns over in place. */
  entrance?: { from?: Rect; turns?: boolean; delay?: number };
}

/** The cards under those that are drawn, which show only their edges. */
export interface Stack {
  cards: number;
  /** How far each one shows beyond the one above it. */
  step: number;
  /** Cards that were thrown there do not lie square. */
  isUntidy?: boolean;
  /** With a back, they lie face down, and their edges have its colour. */
  back?: number;
}

export interface Pile {
  key: string;
  /** `stock`, `w0`, `c3`… */
  name: string;
  seat: number | null;
  /** Where its first card lies. */
  place: Rect;
  /** All that can be touched of it. */
  rect: Rect;
  label: string;
  sprites: Sprite[];
  stack?: Stack;
  pivot?: Point;
  hasSpace?: boolean;
  /** The stock shows, once it is empty, that the waste can be turned over. */
  hasTurnSign?: boolean;
  isButton?: boolean;
  glow?: Glow;
}

export const isWorkPile = (name: string): boolean => /^w\d/.test(name);

export const spriteKey = (owner: number, card: Card): string => `${owner}:${card}`;

const backOf = (model: Model, seat: number): number => model.players[seat]?.back ?? -1;

export function centrePiles(model: Model, plan: Plan): Pile[] {
  const { places, lettering, band, depth } = plan.centre;
  const started = (model.position?.centre ?? []).map((pile, number) => ({ ...pile, number }));
  return [...SUITS].flatMap((suit, row) => {
    const ofSuit = started.filter(({ top }) => suitOf(top) === suit);
    return ofSuit.flatMap(({ top, owners, number }, n): Pile[] => {
      const rect = places[row]?.[n];
      if (!rect) return [];
      const [key, owner] = [`${suit}${n}`, owners.at(-1) ?? -1];
      const sprite = (card: Card, owner: number): Sprite => {
        const back = backOf(model, owner);
        return { key: spriteKey(owner, card), card, owner, back, rect, lettering, band };
      };
      const seat = plan.seats[owner];
      const from = seat && turnedRect(seat.waste ?? seat.nerts, seat.pivot);
      const sprites: Sprite[] = [{ ...sprite(top, owner), entrance: from && { from } }];
      if (owners.length > 1) {
        const beneath = `${RANKS[owners.length - 2]}${suit}`;
        sprites.unshift({ ...sprite(beneath, owners.at(-2) ?? -1), buried: true });
      }
      if (rankOf(top) === KING) {
        sprites.push({ ...sprite(`closed ${key}`, owner), card: null, entrance: { delay: 600 } });
      }
      const label = t().piles.centre(t().card(top), model.players[owner]?.name ?? "");
      const stack = { cards: owners.length - 1, step: depth / (KING - 1), isUntidy: true };
      return [{ key, name: `c${number}`, seat: null, place: rect, rect, label, sprites, stack }];
    });
  });
}

/** What a seat's piles are drawn from, beside the model. */
export interface Moment {
  before: Position | null;
  held: Card | null;
  marked: Card[];
  /** While the cards are being dealt, how many of each seat's have been. */
  dealt: number;
}

export function seatPiles(model: Model, plan: SeatPlan, seat: number, moment: Moment): Pile[] {
  const scene = new SeatScene(model, plan, seat, moment);
  const { stock, waste } = plan;
  const others =
    stock && waste ? [...scene.work(), scene.waste(waste, stock), scene.stock(stock, waste)] : [];
  return [scene.nerts(), ...others];
}

class SeatScene {
  private readonly layout: Layout | undefined;
  private readonly before: Layout | undefined;
  private readonly nertsSize: number;

  constructor(
    private readonly model: Model,
    private readonly plan: SeatPlan,
    private readonly seat: number,
    private readonly moment: Moment,
  ) {
    this.layout = model.position?.seats[seat];
    this.before = moment.before?.seats[seat];
    this.nertsSize = termsOf(model.rules, seat).nerts_size;
  }

  nerts(): Pile {
    const { layout, plan } = this;
    const count = layout?.nerts ?? Math.min(this.nertsSize, this.moment.dealt);
    const top = layout?.nertsTop;
    const sprites = count > (layout && !top ? 0 : 1) ? [this.faceDown("nerts", plan.nerts)] : [];
    if (top) sprites.push({ ...this.faceUp(top, plan.nerts), entrance: {} });
    if (!layout && count) sprites.push(this.beingDealt(`nerts ${count}`, plan.nerts));
    const label = t().piles.nerts(count, this.named(top));
    const step = plan.depth / Math.max(12, this.nertsSize - 1, count - 1);
    return { ...this.pile("nerts", plan.nerts, label, sprites), stack: this.stack(count, step) };
  }

  work(): Pile[] {
    const { layout, plan } = this;
    return plan.work.map((column, n) => {
      const cards = layout?.work[n] ?? [];
      const sprites = fanDown(cards.length, column, plan).map(
        (look, depth): Sprite => ({
          ...this.faceUp(cards[depth] ?? "", column),
          ...look,
          entrance: {},
        }),
      );
      if (!layout && this.moment.dealt > this.nertsSize + n) {
        sprites.push(this.beingDealt(`w${n}`, column));
      }
      const label = t().piles.work(n + 1, cards.map(t().card).join(", ") || t().piles.empty);
      return this.pile(`w${n}`, column, label, sprites);
    });
  }

  stock(place: Rect, waste: Rect): Pile {
    const count = this.layout?.stock ?? 35;
    const entrance = this.before?.stock === 0 ? { from: waste, turns: true } : undefined;
    const sprites = count ? [{ ...this.faceDown("stock", place), entrance }] : [];
    const glow = this.glowOf("stock");
    return {
      ...this.pile(
        "stock",
        place,
        t().piles.stock(count),
        sprites.map((each) => ({ ...each, glow })),
      ),
      stack: this.stack(count, place.h / 480),
      hasTurnSign: !!this.layout?.waste && !count,
      glow,
    };
  }

  waste(room: Rect, stock: Rect): Pile {
    const { layout, plan } = this;
    const known = layout?.own?.waste ?? (layout?.wasteTop ? [layout.wasteTop] : []);
    const [place, ...fan] = fanWaste(
      Math.min(known.length, termsOf(this.model.rules, this.seat).flip),
      room,
      plan,
    );
    const looks = known.length ? [...fan.reverse(), place] : [];
    const hasGrown = (layout?.waste ?? 0) > (this.before?.waste ?? Infinity);
    const sprites = known.slice(-looks.length).map(
      (card, n): Sprite => ({
        ...this.faceUp(card, room),
        ...looks[n],
        buried: card !== layout?.wasteTop,
        entrance: hasGrown ? { from: stock, turns: true } : undefined,
      }),
    );
    const pile = this.pile(
      "waste",
      place.rect,
      t().piles.waste(this.named(layout?.wasteTop)),
      sprites,
    );
    const cards = (layout?.waste ?? 0) - sprites.length;
    return { ...pile, rect: pile.place, stack: { cards, step: stock.h / 480 } };
  }

  private pile(name: string, room: Rect, label: string, sprites: Sprite[]): Pile {
    const { seat, model } = this;
    const place = { ...room, ...this.plan.card };
    return {
      key: `${seat}:${name}`,
      name,
      seat,
      place,
      rect: around([place, ...sprites.map(({ rect }) => rect)]),
      label: this.layout ? label : t().piles.faceDown,
      sprites,
      hasSpace: true,
      pivot: this.plan.pivot,
      isButton: this.plan.kind === "own" && model.live,
    };
  }

  private stack(count: number, step: number): Pile["stack"] {
    return { cards: Math.max(0, count - 1), step, back: backOf(this.model, this.seat) };
  }

  private faceUp(card: Card, room: Rect): Sprite {
    const { seat, plan } = this;
    return {
      key: spriteKey(seat, card),
      card,
      owner: seat,
      back: backOf(this.model, seat),
      rect: { ...room, ...plan.card },
      lettering: plan.lettering,
      pivot: plan.pivot,
      glow: this.glowOf(card),
    };
  }

  private faceDown(name: string, room: Rect): Sprite {
    return { ...this.faceUp(name, room), card: null, glow: undefined };
  }

  private beingDealt(name: string, room: Rect): Sprite {
    const { stock, nerts } = this.plan;
    const from = stock ?? { ...nerts, y: nerts.y - nerts.h / 2 };
    return { ...this.faceDown(name, room), entrance: this.model.isDealing ? { from } : undefined };
  }

  private glowOf(name: string): Glow | undefined {
    return name === this.moment.held
      ? "held"
      : this.moment.marked.includes(name)
        ? "marked"
        : undefined;
  }

  private named(card: Card | null | undefined): string {
    return card ? t().card(card) : t().piles.empty;
  }
}
