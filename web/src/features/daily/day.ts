// What the daily deal is, and which try at it counts.
import { DAILY_HANDS, isDate } from "../../device/dates";
import type { Try } from "../../device/solo-history";
import { addToSoloHistory, isSameTry, soloHistory } from "../../device/solo-history";
import type { View } from "../../protocol/messages";
import { differences, hasHandicaps } from "../../rules/house";
import { leadOf } from "../../rules/result";
import type { QuickStart } from "../../session/quick-start";

const BOTS = [4, 4, 4];

export const dailyGame = (date: string): Partial<QuickStart> => ({
  deal: date,
  rules: { hands: DAILY_HANDS },
  bots: BOTS,
});

/** Null unless this table plays a day's deal, as everyone else does. */
export function dateOfDeal(
  { deal, deal_from, rules }: View,
  players: { level: number | null }[],
): string | null {
  const levels = players.map(({ level }) => level);
  const isStandard = JSON.stringify(differences(rules)) === JSON.stringify({ hands: DAILY_HANDS });
  const isFair =
    isStandard && !hasHandicaps(rules) && !rules.teams.length && `${levels}` === `,${BOTS}`;
  return isFair && deal_from === 1 && isDate(deal) ? deal : null;
}

/** As soon as a card has been seen, that try is the first. */
export function noteDay(path: string, view: View): void {
  const { result, match } = view;
  const date = dateOfDeal(view, result?.players ?? view.seats);
  if (!date || !view.centre) return;
  const first = soloHistory().days[date] ?? { path, match, at: Date.now(), leads: [], pars: {} };
  if (!isSameTry(first, { path, match })) return;
  const leads = [...first.leads];
  if (result?.players[0]?.scores.length === leads.length + 1) leads.push(leadOf(result, 0));
  addToSoloHistory({ days: { [date]: { ...first, leads } } });
}

export function notePar(date: string, at: Try, hand: number, lead: number): void {
  const first = soloHistory().days[date];
  if (first && isSameTry(first, at))
    addToSoloHistory({ days: { [date]: { ...first, pars: { [hand]: lead } } } });
}
