// What the daily deal is, and which try at it counts.
import { DAILY_HANDS, dateOf, isDate } from "../../device/dates";
import type { Day, Try } from "../../device/solo-history";
import { addToSoloHistory, isSameTry, soloHistory } from "../../device/solo-history";
import { noteTry } from "../../device/tries";
import type { View } from "../../protocol/messages";
import { hasHandicaps, isStandardBut } from "../../rules/house";
import { leadOf } from "../../rules/result";
import type { QuickStart } from "../../session/quick-start";

/** Everyone's bots. */
export const FIXED_LEVEL = 4;

// Midnight can pass between the tap and the deal.
const GRACE_MS = 60_000;

export interface DailyDeal {
  date: string;
  /** Of its three bots. */
  level: number;
}

export const dailyGame = ({ date, level }: DailyDeal): Partial<QuickStart> => ({
  deal: date,
  rules: { hands: DAILY_HANDS },
  bots: [level, level, level],
});

/** Null unless this table plays a day's deal, by its rules. */
export function dailyDealAt({ deal, deal_from, rules, result, seats }: View): DailyDeal | null {
  const levels = (result?.players ?? seats).map(({ level }) => level);
  const level = levels[1] ?? 0;
  const isStandard = isStandardBut(rules, { hands: DAILY_HANDS });
  const hasItsBots = `${levels}` === `,${[level, level, level]}`;
  const isFair = isStandard && !hasHandicaps(rules) && !rules.teams.length && hasItsBots;
  return isFair && deal_from === 1 && isDate(deal) ? { date: deal, level } : null;
}

const listOf = ({ level }: DailyDeal) => (level === FIXED_LEVEL ? "days" : "rungDays");

/** The try that counts. A day has one against the fixed bots, and one against any others. */
export const firstTryAt = (deal: DailyDeal): Day | undefined =>
  soloHistory()[listOf(deal)][deal.date];

const keep = (deal: DailyDeal, day: Day) =>
  addToSoloHistory({ [listOf(deal)]: { [deal.date]: day } });

/** As soon as a card has been seen, that try is the first. */
export function noteDay(path: string, view: View): void {
  const [{ result, match }, deal] = [view, dailyDealAt(view)];
  if (!isDate(view.deal) || !view.centre) return;
  const number = noteTry({ deal: view.deal, hand: 1 }, { path, match });
  if (!deal) return;
  const first = firstTryAt(deal) ?? {
    path,
    match,
    at: Date.now(),
    leads: [],
    pars: {},
    ...(deal.level !== FIXED_LEVEL && { level: deal.level }),
    ...(deal.date < dateOf(new Date(Date.now() - GRACE_MS)) && { isLate: true }),
    ...(number > 1 && { try: number }),
  };
  if (!isSameTry(first, { path, match })) return;
  const leads = [...first.leads];
  if (result?.players[0]?.scores.length === leads.length + 1) leads.push(leadOf(result, 0));
  keep(deal, { ...first, leads });
}

export function notePar(deal: DailyDeal, at: Try, hand: number, lead: number): void {
  const first = firstTryAt(deal);
  if (first && isSameTry(first, at)) keep(deal, { ...first, pars: { [hand]: lead } });
}
