// What a change would do to a pad's result, in words.
import type { Pad } from "../../device/pads";
import { listOf, plain } from "../../i18n";
import { outcomeOf, standingOf } from "./scoring";
import { t } from "./words";

/** Empty if the match ends as it did: at the same hand with the same winner, or not yet. */
export function effectOnEnding(before: Pad, after: Pad): string {
  const [was, now] = [outcomeOf(before), outcomeOf(after)];
  if (!now.isOver) return was.isOver ? t().goesOn : "";
  if (was.isOver && was.hands === now.hands && `${was.leaders}` === `${now.leaders}`) return "";
  const [leader = 0, ...others] = now.leaders;
  const verdict = others.length
    ? t().drawnAt(now.hands)
    : t().wonAt(after.names[leader] ?? "", now.hands);
  return now.hands < after.hands.length ? `${verdict} ${t().uncounted(now.hands)}` : verdict;
}

/** Empty if no total changes. */
export function effectOnTotals(before: Pad, after: Pad): string {
  const was = standingOf(before);
  const changes = standingOf(after).flatMap(({ name, total }, player) => {
    const old = was[player]?.total ?? 0;
    return old === total ? [] : [t().totalWas(name, plain(total), plain(old))];
  });
  return changes.length ? t().totals(listOf(changes)) : "";
}
