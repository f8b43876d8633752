import { useEffect, useRef } from "preact/hooks";

/** Does it at once and every `ms`, but not while the page is hidden. */
export function useRepeat(act: () => void, ms: number): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    const actIfSeen = () => document.hidden || latest.current();
    const timer = setInterval(actIfSeen, ms);
    document.addEventListener("visibilitychange", actIfSeen);
    actIfSeen();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", actIfSeen);
    };
  }, [ms]);
}
