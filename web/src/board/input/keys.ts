// The keyboard. A key does what a tap on its pile would; with Shift it picks the card up.
import type { Keyboard } from "../../device/keys";
import { isPileAction, WHOLE_KEYBOARD } from "../../device/keys";
import type { Card } from "../../rules/cards";
import { tapMove, usefulCards } from "../../rules/choices";
import { isForTable } from "../../widgets/use-key";
import { ownLayout } from "../drawing/model";
import { isWorkPile } from "../drawing/scene";
import type { Intents } from "./intents";

export function listenToKeys(
  root: HTMLElement,
  intents: Intents,
  flip: () => void,
  signal: AbortSignal,
): void {
  const { keyboard = WHOLE_KEYBOARD } = intents.game;
  const ownPileAt = (target: EventTarget | null) => {
    const own = `[data-seat="${intents.game.model().seat}"] [data-pile][role="button"]`;
    return (target as Element).closest?.<HTMLElement>(own)?.dataset.pile;
  };
  const act = (pile: string, picksUp: boolean, at: number) => {
    if (pile === "stock") flip();
    else usePile(intents, pile, picksUp, at);
  };
  const onKey = (event: KeyboardEvent) => {
    if (!isForTable(event) || !intents.game.model().live) return;
    if (event.key === "Escape") intents.held.value = null;
    const pile = event.key === "Enter" ? ownPileAt(event.target) : pileOfKey(event, keyboard);
    if (!pile) return;
    event.preventDefault();
    if (!event.repeat) act(pile, keyboard.picksUp(event), event.timeStamp);
  };
  addEventListener("keydown", onKey, { signal });
  // Firefox presses a focused button when Space comes up, even if going down was refused.
  addEventListener(
    "keyup",
    (event) =>
      event.key === " " && isForTable(event) && intents.game.model().live && event.preventDefault(),
    { signal },
  );
  // A screen reader activates a pile with a click that no pointer made.
  const onClick = (event: MouseEvent) => {
    const pile = ownPileAt(event.target);
    if (pile && event.detail === 0 && !(event as PointerEvent).pointerType)
      act(pile, false, event.timeStamp);
  };
  root.addEventListener("click", onClick, { signal });
}

function pileOfKey(event: KeyboardEvent, keyboard: Keyboard): string | undefined {
  const action = keyboard.actionOf(event);
  return action && isPileAction(action) ? action : undefined;
}

function usePile(intents: Intents, pile: string, picksUp: boolean, at: number): void {
  const model = intents.game.model();
  const layout = ownLayout(model);
  if (!layout || !model.position) return;
  const { position } = model;
  const loose = { nerts: layout.nertsTop, waste: layout.wasteTop }[pile];
  const cards: Card[] = loose
    ? [loose]
    : isWorkPile(pile)
      ? (layout.work[Number(pile[1])] ?? [])
      : [];
  const held = intents.held.value;
  if (held && !cards.includes(held) && /^(w\d|c)$/.test(pile)) {
    intents.putDown(pile);
  } else if (picksUp || model.rules.drag_only) {
    // Again on the same pile takes one more card of the run.
    const depth = held ? cards.indexOf(held) : -1;
    intents.pickUp(cards.at(depth > 0 ? depth - 1 : -1) ?? null, at);
  } else {
    intents.held.value = null;
    const top = cards.at(-1);
    const goesToCentre =
      top && (intents.hasLostRace(top, at) || tapMove(position, layout, top)?.endsWith("c"));
    const run = usefulCards(position, layout).find((card) => cards.includes(card));
    const card = goesToCentre ? top : (run ?? top);
    // Unlike a finger, a key does not bounce: two presses are two plays.
    if (card && !intents.isLocked(card, at)) intents.tap(card, pile, at);
  }
}
