import { useListener } from "./use-listener";

const WAYS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** A television's remote has arrows and OK, and no Tab. */
export function useArrowKeys(): void {
  useListener("keydown", (event) => {
    const [way, from] = [WAYS[event.key], document.activeElement];
    const movesCaret = from?.matches("[type=text]") && /Left|Right/.test(event.key);
    if (!way || movesCaret || event.altKey || document.querySelector("dialog")) return;
    const all = [...document.querySelectorAll<HTMLElement>("main :is(a, button, input, summary)")];
    const stops = all.filter((each) => each.offsetParent);
    const next = stops[Math.max(0, stops.indexOf(from as HTMLElement) + way)];
    if (!next || next === from) return;
    event.preventDefault();
    next.focus();
  });
}
