// Two people at one screen, each with their own piles, and the centre between them.
import type { Table } from "./frames";
import { MENU, nertsAt, rivalsAbove, SIDE, TOP, workFrom } from "./frames";
import type { Plan, Wishes } from "./plan";
import { planCentre } from "./plan-centre";
import type { OwnPiles } from "./plan-seat";
import { ownSeat, rivalSeat } from "./plan-seat";
import type { Rect } from "./rect";
import { bottom, clamp, middle, rect, right, rowsOf } from "./rect";

interface Half extends OwnPiles {
  call: Rect;
  stuck: Rect;
  notice: Rect;
}

interface FrameForTwo {
  halves: [Half, Half];
  /** The second half is laid out upright, and shown turned. */
  isFaceToFace: boolean;
  bots: Rect[];
  centre: Rect;
  menu: Rect;
}

const [NOTICE, BUTTON] = [36, 44];
const NARROWEST_CARD = 44;

export function planForTwo(wishes: Wishes): Plan {
  const { players, workPiles, text } = wishes;
  const {
    halves,
    isFaceToFace,
    bots,
    centre: room,
    menu,
  } = (wishes.w < wishes.h ? faceToFace : sideBySide)(wishes);
  const own = [wishes.seat, wishes.secondSeat];
  const [near, far] = [ownSeat(halves[0]), ownSeat(halves[1])];
  if (isFaceToFace) far.pivot = middle(far.area);
  const centre = planCentre(room, players, near.card);
  const { w, h } = centre.card;
  const cap = Math.floor(Math.min(w / 2.35, (h - centre.band) * 0.33));
  if (isFaceToFace) centre.lettering = { cut: "twoWay", cap };
  const seatOf = (seat: number) =>
    [near, far][own.indexOf(seat)] ?? rivalSeat(bots.shift() ?? room, workPiles, text);
  const [{ call, stuck, notice }, second] = halves;
  const seats = Array.from({ length: players }, (_, seat) => seatOf(seat));
  return { seats, centre, text, menu, call, stuck, notice, second };
}

function faceToFace({ w, h, workPiles, players }: Table): FrameForTwo {
  const [gap, fan] = [clamp(Math.round(w / 100), 4, 10), 0.7];
  const fitting = (w - 2 * SIDE - (workPiles + 5) * gap) / (workPiles + 3 + fan);
  const cardW = Math.floor(Math.min(fitting, h * 0.085));
  const card = { w: cardW, h: Math.floor(cardW * 1.38) };
  const ownH = Math.round(Math.max(card.h * 2.15, card.h * 1.1 + 2 * BUTTON));
  const rowW = (workPiles + 3 + fan) * cardW + (workPiles + 5) * gap;
  const half = (top: number): Half => {
    const nerts = nertsAt((w - rowW) / 2, top, card);
    const work = workFrom(right(nerts.nerts) + 2.5 * gap, top, ownH, card, workPiles, gap);
    const stock = rect((w + rowW) / 2 - cardW, top, cardW, card.h);
    const waste = rect(stock.x - gap - cardW * (1 + fan), top, cardW * (1 + fan), card.h);
    const stuck = rect(waste.x, top + ownH - BUTTON, right(stock) - waste.x, BUTTON);
    const labelY = bottom(stock) + card.h * 0.1;
    return {
      ...nerts,
      work,
      stock,
      waste,
      stuck,
      label: rect(stuck.x, labelY, stuck.w, stuck.y - labelY),
      call: rect(nerts.nerts.x - gap, top, cardW + 2 * gap, ownH),
      notice: rect(w * 0.2, top - NOTICE - gap, w * 0.6, NOTICE),
    };
  };
  const edge = SIDE + ownH + NOTICE + gap;
  const beside = players > 2 ? clamp(w * 0.17, 96, 170) : MENU;
  const band = rect(TOP, edge, beside, h - 2 * edge);
  return {
    halves: [half(h - SIDE - ownH), half(SIDE)],
    isFaceToFace: true,
    bots: rowsOf(band, players - 2, gap, beside * 0.8),
    centre: rect(right(band) + gap, edge, w - right(band) - MENU - TOP - 2 * gap, band.h),
    menu: rect(w - MENU - TOP, (h - MENU) / 2, MENU, MENU),
  };
}

function sideBySide(table: Table): FrameForTwo {
  const { w, h, workPiles, players } = table;
  const gap = clamp(Math.round(w / 180), 4, 10);
  const botsH = players > 2 ? clamp(h * 0.18, 60, 170) : MENU;
  const top = TOP + botsH + gap;
  const room = h - top - NOTICE - BUTTON - SIDE - 4 * gap;
  // The stock, the waste and the name need as much room as four work piles.
  const across = Math.max(4, workPiles) + 1;
  const fitting = Math.max(NARROWEST_CARD, (w * 0.35 - SIDE - gap) / across - gap);
  const cardW = Math.floor(Math.min(fitting, room / 3.3 / 1.38));
  const card = { w: cardW, h: Math.floor(cardW * 1.38) };
  const halfW = across * (cardW + gap);
  const workH = Math.min(card.h * 2.8, room - card.h * 1.1);
  const spare = Math.max(0, room - workH - card.h * 1.1) / 2;
  const half = (left: number): Half => {
    const y = top + spare + NOTICE + gap;
    const stock = rect(left + halfW - cardW, y + workH + gap, cardW, card.h);
    const waste = rect(stock.x - gap * 1.5 - cardW * 1.8, stock.y, cardW * 1.8, card.h);
    const label = rect(left, stock.y, waste.x - 2 * gap - left, card.h);
    return {
      ...nertsAt(left, y, card),
      work: workFrom(left + cardW + 2 * gap, y, workH, card, workPiles, gap),
      stock,
      waste,
      label,
      call: label,
      stuck: rect(left, stock.y + card.h * 1.1 + gap, label.w, BUTTON),
      notice: rect(left, y - NOTICE - 2 * gap, halfW, NOTICE),
    };
  };
  const edge = SIDE + halfW + 2 * gap;
  return {
    halves: [half(SIDE + gap), half(w - SIDE - halfW)],
    isFaceToFace: false,
    bots: rivalsAbove({ ...table, players: players - 1 }, w - MENU - TOP, botsH),
    centre: rect(edge + gap, top, w - 2 * edge - gap, h - top - gap),
    menu: rect(w - MENU - TOP, TOP, MENU, MENU),
  };
}
