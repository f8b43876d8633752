import { useEffect, useRef } from "preact/hooks";
import { settings } from "../device/settings";

export function useKey(key: string, act: (() => void) | null): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isWanted = keyOf(event) === key && !event.repeat && settings.keys.value;
      if (isWanted && isForTable(event)) latest.current?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [key]);
}

/** A Latin letter counts wherever the layout has it. Other scripts' keys count by their place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[?؟？]$/.test(key)) return "?";
  if (code === "Space") return " ";
  const letter = /^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1];
  return (letter ?? key).toLowerCase();
}

/** Whether a key press is meant for the table, and not for a dialog, a field or the browser. */
export function isForTable(event: KeyboardEvent): boolean {
  const isElsewhere = (event.target as Element).closest?.("dialog, input, select");
  return !(event.ctrlKey || event.metaKey || event.altKey || isElsewhere);
}
