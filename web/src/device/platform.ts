// Features that a page on plain HTTP does not have, each with its fallback.

/** Keeps the screen on, where the browser allows it, until the result is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const ask = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  ask();
  document.addEventListener("visibilitychange", ask);
  return () => {
    document.removeEventListener("visibilitychange", ask);
    lock?.then((held) => held?.release());
  };
}

/** Copies the text of `element`. If that fails it is left selected, for copying by hand. */
export async function copyTextOf(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return document.execCommand("copy");
  }
}

export const canShare = (): boolean => "share" in navigator;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersStillness = (): boolean => reducedMotion.matches;
