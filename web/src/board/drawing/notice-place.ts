// Messages lie over the work piles, as low as they can without hiding the end of one.
import type { Plan } from "../layout/plan";
import type { Rect } from "../layout/rect";
import { bottom } from "../layout/rect";
import type { Model } from "./model";
import { isWorkPile, seatPiles } from "./scene";

const TWO_LINES = 52;

export function placeForNotices(model: Model, { notice, seats }: Plan): Rect {
  const own = seats[model.seat ?? -1];
  if (model.seat === null || !own) return notice;
  const ends = seatPiles(model, own, model.seat, null)
    .filter(({ name }) => isWorkPile(name))
    .flatMap(({ sprites }) => sprites.at(-1)?.rect.y ?? []);
  const isClear = (foot: number) =>
    foot - TWO_LINES >= notice.y &&
    ends.every((top) => top >= foot || top + own.cap * 1.3 <= foot - TWO_LINES);
  const foot = [bottom(notice), ...ends.sort((a, b) => b - a)].find(isClear) ?? bottom(notice);
  return { ...notice, h: foot - notice.y };
}
