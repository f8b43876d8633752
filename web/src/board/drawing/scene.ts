// A position laid out on a plan: every pile, and every card's rectangle.
import { t } from "../../i18n";
import type { Card } from "../../rules/cards";
import { KING, RANKS, rankOf, SUITS, suitOf } from "../../rules/cards";
import type { Layout, Position } from "../../rules/position";
import type { Look } from "../art/face";
import type { Plan } from "../layout/plan";
import type { SeatPlan } from "../layout/plan-seat";
import type { Rect } from "../layout/rect";
import { clamp, right } from "../layout/rect";
import type { Model } from "./model";

export interface Sprite extends Look {
  /** The same for a card wherever it goes, which is what makes it fly. */
  key: string;
  /** Null for a back. */
  card: Card | null;
  owner: number;
  rect: Rect;
  cap: number;
  /** A back on a pile of several, or on a centre pile that is complete. */
  kind?: "deep" | "closed";
  /** Only there to be seen under another card. */
  buried?: boolean;
  /** How it enters, if it was not on the table before. */
  entrance?: Rect | "turn";
}

export interface Pile {
  key: string;
  /** `stock`, `w0`, `c3`… */
  name: string;
  seat: number | null;
  rect: Rect;
  label: string;
  sprites: Sprite[];
  count?: number;
  /** The stock shows, once it is empty, that the waste can be turned over. */
  hasTurnSign?: boolean;
}

export const isWorkPile = (name: string): boolean => /^w\d/.test(name);

export const spriteKey = (owner: number, card: Card): string => `${owner}:${card}`;

export function centrePiles(model: Model, plan: Plan): Pile[] {
  const { places, cap } = plan.centre;
  const started = (model.position?.centre ?? []).map((pile, number) => ({ ...pile, number }));
  return [...SUITS].flatMap((suit, row) => {
    const ofSuit = started.filter(({ top }) => suitOf(top) === suit);
    return ofSuit.flatMap(({ top, owners, number }, n): Pile[] => {
      const rect = places[row]?.[n];
      if (!rect) return [];
      const key = `${suit}${n}`;
      const sprite = (card: Card, owner: number): Sprite => ({
        key: spriteKey(owner, card),
        card,
        owner,
        rect,
        cap,
        cut: rect.h < cap * 2.9 ? "short" : "whole",
        hasBand: true,
      });
      const owner = owners.at(-1) ?? -1;
      const from = plan.seats[owner];
      const sprites: Sprite[] = [{ ...sprite(top, owner), entrance: from?.waste ?? from?.nerts }];
      if (owners.length > 1) {
        const beneath = `${RANKS[owners.length - 2]}${suit}`;
        sprites.unshift({ ...sprite(beneath, owners.at(-2) ?? -1), buried: true });
      }
      if (rankOf(top) === KING) {
        sprites.push({
          key: `closed${key}`,
          card: null,
          owner,
          rect,
          cap,
          cut: "whole",
          kind: "closed",
        });
      }
      const label = t().piles.centre(t().card(top), model.players[owner]?.name ?? "");
      return [{ key, name: `c${number}`, seat: null, rect, label, sprites }];
    });
  });
}

export function seatPiles(
  model: Model,
  plan: SeatPlan,
  seat: number,
  before: Position | null,
): Pile[] {
  const layout = model.position?.seats[seat];
  const words = t().piles;
  const named = (card: Card | null | undefined) => (card ? t().card(card) : words.empty);
  const cut = plan.card.h < plan.cap * 2.5 ? "short" : "whole";
  const face = (card: Card, rect: Rect): Sprite => ({
    key: spriteKey(seat, card),
    card,
    owner: seat,
    rect: { ...rect, ...plan.card },
    cap: plan.cap,
    cut,
  });
  const back = (name: string, rect: Rect, depth = 1): Sprite => ({
    ...face(name, rect),
    card: null,
    kind: depth > 1 && plan.kind === "own" ? "deep" : undefined,
  });
  const pile = (name: string, rect: Rect, label: string, sprites: Sprite[]): Pile => ({
    key: `${seat}:${name}`,
    name,
    seat,
    rect,
    label: layout ? label : words.faceDown,
    sprites,
  });

  const nerts = pile(
    "nerts",
    plan.nerts,
    words.nerts(layout?.nerts ?? 0, named(layout?.nertsTop)),
    [],
  );
  if (!layout || layout.nerts > (layout.nertsTop ? 1 : 0)) {
    nerts.sprites.push(back("nerts", plan.nerts, layout?.nerts));
  }
  if (layout?.nertsTop)
    nerts.sprites.push({ ...face(layout.nertsTop, plan.nerts), entrance: "turn" });
  if (plan.kind === "own" && layout?.nerts) nerts.count = layout.nerts;

  const work = plan.work.map((column, n) => {
    const cards = layout?.work[n] ?? [];
    const sprites = layout
      ? fanDown(
          cards.map((card) => face(card, column)),
          column,
        )
      : [back(`w${n}`, column)];
    const last = sprites.at(-1)?.rect ?? { ...column, ...plan.card };
    const rect = { ...column, h: last.y + last.h - column.y };
    return pile(
      `w${n}`,
      rect,
      words.work(n + 1, cards.map(t().card).join(", ") || words.empty),
      sprites,
    );
  });
  if (!plan.stock || !plan.waste) return [nerts];

  const stock = pile("stock", plan.stock, words.stock(layout?.stock ?? 0), []);
  if (!layout || layout.stock) stock.sprites.push(back("stock", plan.stock, layout?.stock));
  stock.hasTurnSign = !!layout?.waste && !layout.stock;
  const hasGrown = (layout?.waste ?? 0) > (before?.seats[seat]?.waste ?? Infinity);
  const fan = layout ? fanWaste(layout, model.rules.flip, plan, plan.waste) : [];
  const sprites = fan.map(
    ([card, rect]): Sprite => ({
      ...face(card, rect),
      buried: card !== layout?.wasteTop,
      cut: rect.x < (fan.at(-1)?.[1].x ?? 0) ? "edge" : cut,
      entrance: hasGrown ? plan.stock : undefined,
    }),
  );
  const top = sprites.at(-1)?.rect ?? wastePlace(plan, plan.waste, 0);
  return [nerts, ...work, pile("waste", top, words.waste(named(layout?.wasteTop)), sprites), stock];
}

/** A long pile closes up, and the ranks that it covers shrink so as to stay whole. */
function fanDown(sprites: Sprite[], column: Rect): Sprite[] {
  const [first] = sprites;
  if (!first) return [];
  const { cap, rect } = first;
  const open = cap * 1.4;
  const gaps = sprites.length - 1;
  const topH = clamp(column.h - gaps * open, Math.min(rect.h, cap * 1.6), rect.h);
  const step = Math.min(open, (column.h - topH) / Math.max(1, gaps));
  return sprites.map((sprite, n) => {
    const y = Math.round(column.y + n * step);
    const h = Math.floor(Math.min(rect.h, column.y + column.h - y));
    const isSqueezed = n < gaps && step < cap * 1.3;
    return {
      ...sprite,
      rect: { ...rect, y, h },
      cap: isSqueezed ? Math.min(cap, Math.floor(step * 0.82)) : cap,
      cut: isSqueezed ? "squeezed" : h < cap * 2.5 ? "short" : sprite.cut,
      entrance: "turn",
    };
  });
}

/** The top card always lies in the same place, so a thumb can rest there. */
function wastePlace(plan: SeatPlan, room: Rect, depth: number): Rect {
  const { w, h } = plan.card;
  const x = right(room) - w - ((room.w - w) / 2) * depth;
  const y = room.y + room.h - h - ((room.h - h) / 2) * depth;
  return { x: Math.round(x), y: Math.round(y), w, h };
}

function fanWaste(layout: Layout, flip: number, plan: SeatPlan, room: Rect): [Card, Rect][] {
  const known = layout.own?.waste ?? (layout.wasteTop ? [layout.wasteTop] : []);
  const spare = Math.max(room.w - plan.card.w, room.h - plan.card.h);
  const cards = known.slice(spare >= plan.cap * 2.2 ? -flip : -1);
  return cards.map((card, n) => [card, wastePlace(plan, room, cards.length - 1 - n)]);
}
