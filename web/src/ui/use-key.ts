import { useEffect, useRef } from "preact/hooks";
import type { KeyAction } from "../device/keys";
import { actionOf } from "../device/keys";

export function useKey(action: KeyAction, act: (() => void) | null): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isWanted = actionOf(event) === action && !event.repeat;
      if (isWanted && isForTable(event)) latest.current?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [action]);
}

/** Whether a key press is meant for the table, and not for a dialog, a field or the browser. */
export function isForTable(event: KeyboardEvent): boolean {
  const isElsewhere = (event.target as Element).closest?.("dialog, input, select");
  return !(event.ctrlKey || event.metaKey || event.altKey || isElsewhere);
}
