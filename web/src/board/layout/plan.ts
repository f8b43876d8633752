// Where everything lies, for a screen and a number of players. Cards never change the plan.
import type { Table } from "./frames";
import { frameFor, MENU } from "./frames";
import { enlarged } from "./lettering";
import type { CentrePlan } from "./plan-centre";
import { planCentre } from "./plan-centre";
import type { SeatPlan } from "./plan-seat";
import { fullSeat, ownSeat, rivalSeat } from "./plan-seat";
import type { Rect } from "./rect";
import { bottom, clamp, columns, rect, right, rowsOf } from "./rect";

export interface Wishes extends Table {
  seat: number | null;
  /** The seat of another person at this screen. */
  secondSeat?: number;
  leftHanded: boolean;
  largeIndex: boolean;
  /** Leave room for the scoreboard. */
  television: boolean;
}

export interface Plan {
  seats: SeatPlan[];
  centre: CentrePlan;
  menu: Rect;
  /** Where a message covers no card that one plays with: over the reactions, or else the rivals. */
  notice: Rect;
  /** As in the wishes. */
  text: number;
  words?: Rect;
  call?: Rect;
  stuck?: Rect;
  reactions?: Rect;
  scoreboard?: Rect;
  second?: Pick<Plan, "call" | "stuck" | "notice">;
}

/** Kept clear under a watcher's table, for the button that asks for a seat. */
const FOOT = 44;

const menuIn = (w: number): Rect => rect(w - MENU - 5, 5, MENU, MENU);

const usual = (wishes: Wishes): Plan =>
  wishes.seat === null ? forWatcher(wishes) : forPlayer(wishes, wishes.seat);

export function plan(wishes: Wishes, arrange = usual): Plan {
  const made = arrange(wishes);
  if (wishes.largeIndex) {
    for (const each of [...made.seats, made.centre])
      each.lettering = enlarged(each.lettering, each.card);
  }
  return made;
}

function forPlayer(wishes: Wishes, seat: number): Plan {
  const { w, players, workPiles, text } = wishes;
  const frame = frameFor(wishes);
  // What shares the top row with the menu stays where it is.
  const turned = (r: Rect) => (wishes.leftHanded && r.y > 5 ? { ...r, x: w - right(r) } : r);
  const work = frame.work.map(turned).sort((a, b) => a.x - b.x);
  const own = ownSeat({
    label: turned(frame.label),
    nerts: turned(frame.nerts),
    depth: frame.depth,
    count: turned(frame.count),
    stock: turned(frame.stock),
    waste: turned(frame.waste),
    work,
  });
  const rivals = frame.rivals.map((area) => rivalSeat(area, workPiles, text));
  const room = turned(frame.centre);
  const words = Math.round(Math.min(wishes.words, room.h * 0.58));
  return {
    // Rivals sit in order, beginning with the seat after one's own.
    seats: Array.from(
      { length: players },
      (_, n) => rivals[(n - seat - 1 + players) % players] ?? own,
    ),
    centre: planCentre(room, players, own.card, words),
    text,
    words: rect(room.x, bottom(room) - words, room.w, words),
    menu: menuIn(w),
    notice:
      frame.reactions.w < 180 ? rect(5, 5, frame.stuck.x - 10, MENU) : turned(frame.reactions),
    call: turned(frame.call),
    stuck: turned(frame.stuck),
    reactions: turned(frame.reactions),
  };
}

/** Every seat's whole layout, round the centre. */
function forWatcher(wishes: Wishes): Plan {
  const { w, h, players, workPiles, text } = wishes;
  const gap = clamp(Math.round(Math.min(w, h) / 70), 4, 16);
  const { areas, centre, scoreboard } = (w < h * 1.2 ? aboveAndBelow : onBothSides)(wishes, gap);
  return {
    seats: areas.map((area) => fullSeat(area, workPiles, text)),
    text,
    centre: planCentre(centre, players, { w: h / 7, h: h / 5.2 }),
    menu: menuIn(w),
    notice: rect(gap, gap, w - 2 * gap, h - 2 * gap),
    scoreboard: wishes.television ? scoreboard : undefined,
  };
}

function aboveAndBelow({ w, h, players, television }: Wishes, gap: number) {
  const scoreboard = rect(
    gap,
    gap,
    w - MENU - 3 * gap,
    television ? Math.max(MENU, h * 0.1) : MENU,
  );
  const top = bottom(scoreboard) + gap;
  const table = rect(gap, top, w - 2 * gap, h - top - gap - (television ? 0 : FOOT));
  const rows = Math.max(2, Math.ceil(players / 2));
  const inRow = Math.ceil(players / rows);
  const rowH = Math.min((table.h * 0.6) / rows, (table.w / inRow) * 0.6);
  const centre = rect(gap, table.y + rowH + gap, table.w, table.h - rows * (rowH + gap));
  const areas = Array.from({ length: rows }, (_, row) => {
    const y = table.y + row * (rowH + gap) + (row ? centre.h + gap : 0);
    const count = clamp(players - row * inRow, 0, inRow);
    return columns(rect(gap, y, table.w, rowH), count, gap, (table.w + gap) / inRow - gap);
  });
  return { areas: areas.flat(), centre, scoreboard };
}

function onBothSides({ w, h, players, television }: Wishes, gap: number) {
  const middleW = w * 0.4;
  const sideW = (w - middleW) / 2 - 2 * gap;
  const scoreboardH = television ? h * 0.16 : FOOT;
  const band = rect(
    gap,
    MENU + 10,
    sideW,
    h - MENU - 10 - gap - (television ? scoreboardH + gap : 0),
  );
  const onLeft = Math.ceil(players / 2);
  const highest = Math.min(sideW * 0.6, (band.h + gap) / onLeft - gap);
  const left = rowsOf(band, onLeft, gap, highest);
  const others = rowsOf({ ...band, x: w - gap - sideW }, players - onLeft, gap, highest);
  const centre = rect((w - middleW) / 2, gap, middleW, h - 3 * gap - scoreboardH);
  const scoreboard = rect(w * 0.1, h - gap - scoreboardH, w * 0.8, scoreboardH);
  return { areas: [...left, ...others], centre, scoreboard };
}
