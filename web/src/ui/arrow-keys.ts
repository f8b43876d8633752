import { WHOLE_KEYBOARD } from "../device/keys";
import { useListener } from "./use-listener";

const WAYS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
const STOPS = ":is(a, button, input, select, summary):not(:disabled)";
const FOLDED = "details:not([open]) > :not(summary)";

/** A television's remote has arrows and OK, and no Tab. */
export function useArrowKeys(): void {
  useListener("keydown", (event) => {
    const [way, from] = [WAYS[event.key], document.activeElement];
    const isSideways = /Left|Right/.test(event.key);
    const hasOwnUse = from?.matches(isSideways ? "input:not([type=checkbox])" : "[type=number]");
    if (!way || event.altKey || event.defaultPrevented || WHOLE_KEYBOARD.actionOf(event)) return;
    if (hasOwnUse || (from?.matches("select") && !isSideways)) return;
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const all = [...within.querySelectorAll<HTMLElement>(STOPS)];
    const stops = all.filter((each) => each.getClientRects().length && !each.closest(FOLDED));
    const at = stops.indexOf(from as HTMLElement);
    const next =
      at < 0 ? (stops.find((each) => each.closest("main")) ?? stops[0]) : stops[at + way];
    // Past the last one, the key scrolls.
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}
