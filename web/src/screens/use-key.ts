import { useEffect, useRef } from "preact/hooks";
import { settings } from "../device/settings";
import { isForTable } from "../table/keys";

export function useKey(key: string, act: (() => void) | null): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isWanted = event.key.toLowerCase() === key && !event.repeat && settings.keys.value;
      if (isWanted && isForTable(event)) latest.current?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [key]);
}
