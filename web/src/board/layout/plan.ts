// Where everything lies, for a screen and a number of players. Cards never change the plan.
import type { CentrePlan } from "./plan-centre";
import { planCentre } from "./plan-centre";
import type { SeatPlan } from "./plan-seat";
import { chipSeat, fullSeat, ownSeat } from "./plan-seat";
import type { Rect, Size } from "./rect";
import { bottom, clamp, columns, rect, right } from "./rect";

export interface Wishes extends Size {
  players: number;
  seat: number | null;
  workPiles: number;
  leftHanded: boolean;
  /** Leave a corner for the joining code. */
  television: boolean;
}

export interface Plan {
  seats: SeatPlan[];
  centre: CentrePlan;
  menu: Rect;
  notice: Rect;
  call?: Rect;
  stuck?: Rect;
  invitation?: Rect;
}

/** One arrangement of a player's screen, drawn for the right-handed. */
interface Frame {
  rivals: Rect;
  centre: Rect;
  work: Rect;
  nerts: Rect;
  stock: Rect;
  waste: Rect;
  call: Rect;
  stuck: Rect;
  gap: number;
}

const MENU = 44;

export function plan(wishes: Wishes): Plan {
  const { w, h, seat, players, workPiles } = wishes;
  if (seat === null) return forWatcher(wishes);
  const frame = w < h * 1.05 ? upright(wishes) : h < 520 ? sideways(wishes) : spacious(wishes);
  const mirrored = (r: Rect) => (wishes.leftHanded ? { ...r, x: w - right(r) } : r);
  const work = mirrored(frame.work);
  const own = ownSeat({
    label: mirrored(frame.call),
    nerts: mirrored(frame.nerts),
    stock: mirrored(frame.stock),
    waste: mirrored(frame.waste),
    work: columns(work, workPiles, frame.gap, frame.nerts.w),
  });
  const rivals = planRivals(frame.rivals, players - 1, workPiles, frame.gap);
  const menu = rect(w - MENU - frame.gap, frame.gap, MENU, MENU);
  return {
    // Rivals sit in order, beginning with the seat after one's own.
    seats: Array.from(
      { length: players },
      (_, n) => rivals[(n - seat - 1 + players) % players] ?? own,
    ),
    centre: planCentre(mirrored(frame.centre), players, own.card),
    menu,
    notice: work,
    call: mirrored(frame.call),
    stuck: mirrored(frame.stuck),
  };
}

function planRivals(band: Rect, count: number, workPiles: number, gap: number): SeatPlan[] {
  if (band.h < 90) return columns(band, count, 3, band.h * 4).map(chipSeat);
  return columns(band, count, gap, band.h * 2).map((area) => fullSeat(area, workPiles));
}

function rivalsBand(w: number, height: number, gap: number): Rect {
  return rect(gap, gap, w - MENU - 2.5 * gap, height);
}

/** Rivals, the centre and the work piles from top to bottom, then a row for the thumbs. */
function upright({ w, h, workPiles, players }: Wishes): Frame {
  const gap = workPiles > 4 && w < 420 ? 3 : clamp(Math.round(w / 80), 4, 12);
  const cardW = Math.floor(
    Math.min((w - gap) / (Math.max(4, workPiles) + 1) - gap, Math.max(48, h * 0.112)),
  );
  const cardH = Math.floor(clamp(h * 0.125, cardW * 1.12, cardW * 1.4));
  const isRoomy = w / (players - 1) > 135 && w >= 700 && h >= 900;
  const rivals = rivalsBand(w, isRoomy ? h * 0.14 : clamp(h * 0.076, 44, 68), gap);
  const centre = rect(
    gap,
    bottom(rivals) + gap,
    w - 2 * gap,
    Math.max(172, h * (isRoomy ? 0.27 : 0.315)),
  );
  const top = bottom(centre) + gap * 1.5;
  const row = h - cardH - gap - 3;
  const nerts = rect(gap, row, cardW, cardH);
  const stock = rect(w - gap - cardW, row, cardW, cardH);
  const wasteW = Math.min(cardW * 2.05, w - 2 * cardW - 5 * gap - 80);
  const waste = rect(stock.x - gap * 1.5 - wasteW, row, wasteW, cardH);
  const stuckW = Math.min(waste.x - right(nerts) - 3 * gap, 220);
  const callH = Math.min(row - top - 4 * gap, cardH * 2.2);
  return {
    rivals,
    centre,
    work: rect(right(nerts) + gap, top, w - right(nerts) - 2 * gap, row - gap - top),
    nerts,
    stock,
    waste,
    call: rect(gap, top, cardW, callH),
    stuck: rect((right(nerts) + waste.x - stuckW) / 2, row + cardH * 0.16, stuckW, cardH * 0.68),
    gap,
  };
}

/** A rail under each thumb, with the work piles and the centre side by side between them. */
function sideways({ w, h, workPiles }: Wishes): Frame {
  const gap = 4;
  const cardW = Math.floor(clamp(Math.min((w - 300) / (workPiles + 2) - gap, h * 0.18), 48, 84));
  const cardH = Math.floor(clamp(h * 0.2, cardW * 1.15, cardW * 1.4));
  const rivals = rivalsBand(w, 44, gap);
  const top = bottom(rivals) + gap;
  const nerts = rect(gap, h - cardH - gap - 3, cardW, cardH);
  const stock = { ...nerts, x: w - gap - cardW };
  const stuck = rect(stock.x, top, cardW, 46);
  const wasteH = Math.min(stock.y - bottom(stuck) - 4 * gap, cardH + cardW * 0.9);
  const work = rect(right(nerts) + 2 * gap, top, workPiles * (cardW + gap) - gap, h - top - gap);
  return {
    rivals,
    centre: rect(right(work) + gap, top, stock.x - right(work) - 2 * gap, work.h),
    work,
    nerts,
    stock,
    waste: rect(stock.x, stock.y - 2 * gap - wasteH, cardW, wasteH),
    call: rect(gap, top, cardW, nerts.y - top - 5 * gap),
    stuck,
    gap,
  };
}

/** Tablets and computers: every rival's whole layout, over the centre, over one's own. */
function spacious({ w, h, workPiles }: Wishes): Frame {
  const gap = clamp(Math.round(h / 80), 6, 16);
  const rivals = rivalsBand(w, w < 860 || h < 600 ? 56 : h * 0.2, gap);
  const centre = rect(gap, bottom(rivals) + gap, w - 2 * gap, h * 0.275);
  const top = bottom(centre) + gap * 1.5;
  const height = h - top - gap;
  const cardW = Math.floor(
    Math.min((w - (workPiles + 9) * gap) / (workPiles + 4.05), height * 0.27),
  );
  const cardH = Math.floor(cardW * 1.36);
  const workW = workPiles * (cardW + gap) - gap;
  const wasteW = cardW * 2.05;
  const spare = w - workW - 2 * cardW - wasteW - gap;
  // A tablet is held by its edges; a mouse wants everything close together.
  const isHeld = w <= 1200;
  const apart = isHeld ? spare / 2 - 1.5 * gap : Math.min(cardW * 0.5, spare / 2 - gap);
  const row = isHeld ? h - cardH - 2 * gap : top;
  const nerts = rect(spare / 2 - apart, row, cardW, cardH);
  const work = rect(right(nerts) + apart, top, workW, height);
  const waste = rect(right(work) + apart, row, wasteW, cardH);
  const stock = rect(right(waste) + gap, row, cardW, cardH);
  const buttons = isHeld ? top : top + cardH + 3 * gap;
  return {
    rivals,
    centre,
    work,
    nerts,
    stock,
    waste,
    call: rect(nerts.x, buttons, cardW, Math.min(cardH * 1.3, height - cardH - 4 * gap)),
    stuck: rect(right(stock) - cardW * 1.6, buttons, cardW * 1.6, Math.max(44, cardH * 0.36)),
    gap,
  };
}

/** Every seat's whole layout, in rows above and below the centre. */
function forWatcher({ w, h, players, workPiles, television }: Wishes): Plan {
  const gap = clamp(Math.round(Math.min(w, h) / 80), 4, 16);
  const isUpright = w < h;
  const side = isUpright ? 0 : television ? w * 0.15 : MENU + gap;
  const top = isUpright ? (television ? h * 0.2 : MENU) + 2 * gap : gap;
  const table = rect(gap, top, w - 2 * gap - side, h - top - gap);
  const perRow = isUpright ? 2 : Math.ceil(players / 2);
  const rows = Math.max(2, Math.ceil(players / perRow));
  const inRow = Math.min(perRow, Math.ceil(players / rows));
  const centreH = table.h * (isUpright ? 0.32 : 0.34);
  const rowH = (table.h - centreH) / rows - gap;
  const seats = Array.from({ length: rows }, (_, row) => {
    const y = table.y + row * (rowH + gap) + (row ? centreH + gap : 0);
    const count = clamp(players - row * inRow, 0, inRow);
    const widest = Math.min(rowH * 2, (table.w + gap) / inRow - gap);
    return columns(rect(table.x, y, table.w, rowH), count, gap, widest);
  });
  const centre = rect(table.x, table.y + rowH + gap, table.w, centreH);
  const corner = isUpright
    ? rect(gap, gap, w - MENU - 3 * gap, top - 2 * gap)
    : rect(right(table) + gap, MENU + 2 * gap, side - gap, h - MENU - 3 * gap);
  return {
    seats: seats.flat().map((area) => fullSeat(area, workPiles)),
    centre: planCentre(centre, players, { w: h / 6, h: h / 4.4 }),
    menu: rect(w - MENU - gap, gap, MENU, MENU),
    notice: table,
    invitation: television ? corner : undefined,
  };
}
