import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Rules } from "../protocol/messages";
import type { AtTable } from "../session/at-table";

/**
 * The table's rules, and a way to change them that is false if it could not be sent. A change is
 * shown only until the table has answered, so that quick taps on a stepper add up.
 */
export function useTableRules({ session, view }: AtTable): [Rules, (rules: Rules) => boolean] {
  const draft = useSignal<{ rules: Rules; players: string } | null>(null);
  const players = view.seats.map(({ player }) => player);
  const seats = `${view.seats.map(({ player, member }) => [player, member])}`;
  const isUnanswered = session.isAwaitingTable.value && session.online.value;
  const propose = (rules: Rules) => {
    if (!session.online.peek()) return false;
    draft.value = { rules, players: seats };
    session.send({ type: "configure", rules: { ...rules }, players });
    return true;
  };
  const isDraft = isUnanswered && draft.value?.players === seats;
  useLayoutEffect(() => {
    if (!isUnanswered) draft.value = null;
  }, [isUnanswered]);
  return [(isDraft && draft.value?.rules) || view.rules, propose];
}
