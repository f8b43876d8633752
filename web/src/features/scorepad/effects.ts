// What a change would do to a pad's result, in words.
import type { Pad } from "../../device/pads";
import { listOf, more, plain } from "../../i18n";
import { outcomeOf, standingOf } from "./scoring";

/** Empty if the match ends as it did: at the same hand with the same winner, or not yet. */
export function effectOnEnding(before: Pad, after: Pad): string {
  const [was, now, words] = [outcomeOf(before), outcomeOf(after), more().pad];
  if (!now.isOver) return was.isOver ? words.goesOn : "";
  if (was.isOver && was.hands === now.hands && `${was.leaders}` === `${now.leaders}`) return "";
  const [leader = 0, ...others] = now.leaders;
  const verdict = others.length
    ? words.drawnAt(now.hands)
    : words.wonAt(after.names[leader] ?? "", now.hands);
  return now.hands < after.hands.length ? `${verdict} ${words.uncounted(now.hands)}` : verdict;
}

/** Empty if no total changes. */
export function effectOnTotals(before: Pad, after: Pad): string {
  const [was, words] = [standingOf(before), more().pad];
  const changes = standingOf(after).flatMap(({ name, total }, player) => {
    const old = was[player]?.total ?? 0;
    return old === total ? [] : [words.total(name, plain(total), plain(old))];
  });
  return changes.length ? words.totals(listOf(changes)) : "";
}
