// The bots' ten characters, to be beaten in turn.
import { newId } from "../device/ids";
import { settings } from "../device/settings";
import type { View } from "../protocol/messages";
import { HIGHEST_LEVEL } from "../protocol/messages";
import { hasHandicaps, isStandardBut } from "../rules/house";
import { hasWon } from "../rules/result";
import type { QuickStart } from "./quick-start";

const RULES = { hands: 3 };

/** The level of the next rival. */
export const ownRung = (): number => Math.min(HIGHEST_LEVEL, settings.rivalsBeaten.value + 1);

export const ladderGame = (): Partial<QuickStart> => ({
  deal: `rung-${ownRung()}-${newId()}`,
  rules: RULES,
  bots: [ownRung()],
  comfort: settings.comfort.value,
});

/** Null unless this table was started from the ladder. */
export const rungOf = ({ deal }: View): number | null =>
  Number(/^rung-(\d+)-/.exec(deal ?? "")?.[1]) || null;

/** With cards not seen before, and on the ladder's terms. A child's or a relaxed seat counts. */
export function hasBeatenRival(view: View): boolean {
  const { result, member, match, seats, seat, deal_from } = view;
  if (!result?.over || match !== 1 || deal_from !== 1 || !hasWon(result, member)) return false;
  const { rules, players } = result;
  const isHelped = hasHandicaps(rules) && !seats[seat ?? -1]?.comfort;
  const isStandard = isStandardBut(rules, RULES);
  return isStandard && !isHelped && `${players.map(({ level }) => level)}` === `,${rungOf(view)}`;
}

export function noteLadder(view: View): void {
  if (rungOf(view) === ownRung() && hasBeatenRival(view)) settings.rivalsBeaten.value = ownRung();
}
