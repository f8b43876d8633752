import { useEffect, useRef } from "preact/hooks";

/** Hears the window's events for as long as the component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  hear: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(hear);
  latest.current = hear;
  useEffect(() => {
    const listener: typeof hear = (event) => latest.current(event);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}
