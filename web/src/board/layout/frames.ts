// The three arrangements of a player's screen, drawn for the right-handed. In each, the Nerts pile
// lies beside the work piles, which have room for five cards and close up beyond that.
import type { OwnPiles } from "./plan-seat";
import type { Rect, Size } from "./rect";
import { bottom, clamp, columns, rect, right } from "./rect";

export interface Table extends Size {
  players: number;
  workPiles: number;
  /** How much larger than usual the browser's text is. */
  text: number;
  /** The height that is kept under the centre, for the lesson's words. */
  words: number;
}

export interface Frame extends OwnPiles {
  /** Clockwise. */
  rivals: Rect[];
  centre: Rect;
  call: Rect;
  stuck: Rect;
  reactions: Rect;
}

export const MENU = 44;
/** A drag from nearer the screen's side is taken for Back. */
export const SIDE = 12;
export const TOP = 5;

export function frameFor(table: Table): Frame {
  const { w, h } = table;
  if (w < h * 0.8) return upright(table);
  return h < 520 && w > Math.max(h * 1.5, 560) ? sideways(table) : inRow(table);
}

/** Along the top, as far as `end`, and in the middle of the screen if that costs them nothing. */
export function rivalsAbove({ players, w }: Table, end: number, height: number): Rect[] {
  const [gap, widest] = [height < 70 ? 3 : height < 140 ? 5 : 10, height * 3.4];
  const isRoomy = (players - 1) * (widest + gap) < 2 * end - w;
  const band = rect(TOP, TOP, (isRoomy ? w : end) - 2 * TOP, height);
  return columns(band, players - 1, gap, widest);
}

/** The Nerts pile with its count beneath. */
export function nertsAt(
  x: number,
  y: number,
  card: Size,
): Pick<Frame, "nerts" | "depth" | "count"> {
  const [nerts, depth] = [rect(x, y, card.w, card.h), Math.round(card.h * 0.22)];
  return { nerts, depth, count: rect(x, bottom(nerts) + depth, card.w, card.w * 0.56) };
}

export function workFrom(
  x: number,
  y: number,
  h: number,
  card: Size,
  count: number,
  gap: number,
): Rect[] {
  return Array.from({ length: count }, (_, n) => rect(x + n * (card.w + gap), y, card.w, h));
}

/** From the top: rivals, the centre, Nerts and work piles, the stock, and a row of buttons. */
function upright(table: Table): Frame {
  const { w, h, workPiles } = table;
  const gap = w < 380 ? 4 : clamp(Math.round(w / 80), 5, 10);
  const widthOf = (piles: number, spare: number) =>
    Math.floor(Math.min((w - 2 * SIDE - spare + gap) / piles - gap, Math.max(50, h * 0.094)));
  // With many work piles, a narrow phone has room for the Nerts pile only beside the stock.
  const isBeside = widthOf(workPiles + 1, gap) >= 50;
  const cardW = isBeside ? widthOf(workPiles + 1, gap) : widthOf(workPiles, 0);
  const card = { w: cardW, h: Math.floor(clamp(h * 0.114, cardW * 1.2, cardW * 1.4)) };
  const barH = h < 620 ? 34 : 44 * Math.sqrt(table.text);
  const inner = Math.min(w - 2 * SIDE, (Math.max(4, workPiles) + 2) * (cardW + gap));
  const bar = rect((w - inner) / 2, h - barH - 4, inner, barH);
  const stock = rect(right(bar) - cardW, bar.y - card.h * 1.13, cardW, card.h);
  const workH = Math.round(card.h * 2.19);
  const top = stock.y - gap - workH;
  const wasteW = Math.min(cardW * 2, inner * (isBeside ? 0.42 : 0.34));
  const waste = rect(stock.x - gap * 1.5 - wasteW, stock.y, wasteW, card.h);
  const rowW = isBeside ? (workPiles + 1) * (cardW + gap) : workPiles * (cardW + gap) - gap;
  const left = (w - rowW) / 2;
  const nerts = isBeside
    ? nertsAt(left, top, card)
    : {
        nerts: rect(bar.x, stock.y, cardW, card.h),
        depth: Math.floor(card.h * 0.08),
        count: rect(bar.x + cardW, stock.y, cardW * 0.7, card.h),
      };
  const callX = isBeside ? bar.x : right(nerts.nerts) + gap;
  const call = rect(callX, stock.y, Math.min(waste.x - 2 * gap - callX, cardW * 2.2), card.h);
  const labelX = isBeside ? bar.x : right(nerts.count) + 2 * gap;
  const rivalsH = clamp(top * (top < 380 ? 0.2 : 0.24), 46, 200);
  const stuck = rect(bar.x, bar.y, clamp(inner * 0.3, 92, 170) * Math.sqrt(table.text), barH);
  const reactionsW = Math.min(inner - stuck.w - gap, 270);
  return {
    ...nerts,
    rivals: rivalsAbove(table, w - MENU - TOP, rivalsH),
    centre: rect(TOP, TOP + rivalsH + gap, w - 2 * TOP, top - rivalsH - TOP - 2.6 * gap),
    work: workFrom(left + (isBeside ? cardW + 2 * gap : 0), top, workH, card, workPiles, gap),
    stock,
    waste,
    label: rect(labelX, stock.y, right(call) - labelX, card.h),
    call,
    stuck,
    reactions: rect(right(bar) - reactionsW, bar.y, reactionsW, barH),
  };
}

/** A rail under each thumb, with the work piles and the centre side by side between them. */
function sideways(table: Table): Frame {
  const { w, h, workPiles, players } = table;
  const gap = 4;
  const centreW = Math.max(190, players * 46 + 10);
  const fitting = (w - 2 * SIDE - centreW - 4 * gap) / (workPiles + 2) - gap;
  const cardW = Math.floor(clamp(Math.min(fitting, h * 0.175), w < 640 ? 42 : 48, 84));
  const card = { w: cardW, h: Math.floor(clamp(h * 0.21, cardW * 1.2, cardW * 1.4)) };
  const rivalsH = clamp(h * 0.14, 46, 70);
  const top = TOP + rivalsH + 2 * gap;
  const nerts = nertsAt(SIDE, top, card);
  const stock = rect(w - SIDE - cardW, h - card.h - 12, cardW, card.h);
  const wasteH = Math.min(stock.y - top - 3 * gap, card.h + cardW * 0.9);
  const work = workFrom(SIDE + cardW + 2 * gap, top, h - top - gap, card, workPiles, gap);
  const centreX = right(work.at(-1) ?? stock) + gap;
  const reactions = rect(centreX, h - 34, stock.x - gap - centreX, 32);
  const stuck = rect(w - MENU - 2 * TOP - 78, TOP, 78, MENU);
  const labelY = bottom(nerts.count) + 2 * gap;
  const label = rect(SIDE - gap, labelY, cardW + 2 * gap, h - labelY - gap);
  return {
    ...nerts,
    rivals: rivalsAbove(table, stuck.x, rivalsH),
    centre: rect(centreX, top - gap, reactions.w, reactions.y - top + gap),
    work,
    stock,
    waste: rect(stock.x, stock.y - 3 * gap - wasteH, cardW, wasteH),
    label,
    call: label,
    stuck,
    reactions,
  };
}

/** Three bands: the rivals, a centre of one row or two, and all of one's own piles in a row. */
function inRow(table: Table): Frame {
  const { w, h, workPiles, players } = table;
  const gap = clamp(Math.round(Math.min(w, h) / 90), 3, 14);
  const fan = w >= 640 ? 1 : 0;
  const fitting = (w - 2 * SIDE - 2 - (workPiles + 5) * gap) / (workPiles + 3 + fan);
  const centreRows = 4 * players * (h * 0.13 + gap) < w ? 1 : 2;
  const share = h < 600 ? 0.118 : centreRows === 1 ? 0.14 : 0.12;
  const cardW = Math.floor(Math.min(fitting, Math.max(48, h * share)));
  const card = { w: cardW, h: Math.floor(cardW * (h < 450 ? 1.25 : 1.38)) };
  const ownH = Math.round(card.h * (h < 450 ? 2.25 : 2.05));
  const top = h - ownH - gap;
  const rowW = (workPiles + 3 + fan) * cardW + (workPiles + 5) * gap;
  const nerts = nertsAt((w - rowW) / 2, top, card);
  const work = workFrom(right(nerts.nerts) + 2.5 * gap, top, ownH, card, workPiles, gap);
  const waste = rect(right(work.at(-1) ?? nerts.nerts) + 2.5 * gap, top, cardW * (1 + fan), card.h);
  const stock = rect(right(waste) + gap, top, cardW, card.h);
  const underY = bottom(stock) + card.h * 0.08 + gap;
  const under = rect(waste.x, underY, right(stock) - waste.x, h - gap - underY);
  const isRoomy = under.w >= 200 && under.h >= 76;
  const stuck = isRoomy
    ? rect(right(under) - under.w * 0.45, under.y, under.w * 0.45, Math.min(under.h * 0.5, 60))
    : rect(w - MENU - 2 * TOP - 64, TOP, 64, MENU);
  const reactions = isRoomy
    ? rect(under.x, bottom(stuck) + 4, under.w, Math.min(under.h * 0.45, 52))
    : under;
  const above = rect(TOP, TOP, w - 2 * TOP, top - TOP - 1.6 * gap);
  const spare = above.h - centreRows * (card.h * 1.12 + gap) - 3 * gap - table.words;
  const rivalsH = clamp(spare, clamp(above.h * 0.22, 44, 150), h < 600 ? 0 : h * 0.29);
  const rivals = rivalsAbove(table, isRoomy ? w - MENU - TOP : stuck.x, rivalsH);
  const centreY = TOP + rivalsH + gap;
  const centre = rect(TOP, centreY, above.w, bottom(above) - centreY);
  const label = isRoomy
    ? rect(under.x, under.y, stuck.x - under.x - gap, stuck.h)
    : rect(nerts.count.x, bottom(nerts.count) + 3, cardW, h - bottom(nerts.count) - 3);
  const call = rect(
    nerts.count.x - gap,
    bottom(nerts.nerts) + gap,
    cardW + 2 * gap,
    ownH - card.h - gap,
  );
  return { ...nerts, centre, rivals, work, stock, waste, label, call, stuck, reactions };
}
