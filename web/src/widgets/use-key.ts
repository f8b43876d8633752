import type { KeyAction } from "../device/keys";
import { WHOLE_KEYBOARD } from "../device/keys";
import { useListener } from "../ui/use-listener";

export function useKey(
  action: KeyAction,
  act: (() => void) | null,
  keyboard = WHOLE_KEYBOARD,
): void {
  useListener("keydown", (event) => {
    if (!act || keyboard.actionOf(event) !== action || !isForTable(event)) return;
    // Or a slash would open Firefox's search. Space must still press a focused button.
    if (event.key !== " ") event.preventDefault();
    if (!event.repeat) act();
  });
}

/** Whether a key press is meant for the table, and not for a dialog, a field or the browser. */
export function isForTable(event: KeyboardEvent): boolean {
  const isElsewhere = (event.target as Element).closest?.("dialog, input, select");
  return !(event.ctrlKey || event.metaKey || event.altKey || isElsewhere);
}
