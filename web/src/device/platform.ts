// Features that a page on plain HTTP does not have, each with its fallback.

/** Keeps the screen on, where the browser allows it, until the result is called. */
export function stayAwake(): () => void {
  const listening = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const forget = () => {
    lock = undefined;
    return undefined;
  };
  const ask = () => {
    if (document.hidden || lock) return;
    lock = navigator.wakeLock?.request("screen").then((held) => {
      held.addEventListener("release", forget);
      return held;
    }, forget);
  };
  ask();
  // WebKit refuses without a gesture, and any browser takes the lock back when it likes.
  for (const type of ["visibilitychange", "pointerup", "touchend", "click", "keydown"]) {
    document.addEventListener(type, ask, { signal: listening.signal, capture: true });
  }
  return () => {
    listening.abort();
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

/** There a download opens a preview with no way back, since the app has no bars. */
export const isOnAppleHomeScreen = (): boolean =>
  "standalone" in navigator && navigator.standalone === true;

/** An iPhone or an iPad. Safari on a Mac has the property too, and no touch screen. */
export const isAppleHandheld = (): boolean =>
  "standalone" in navigator && navigator.maxTouchPoints > 0;

export const isInAppleTab = (): boolean => isAppleHandheld() && !isOnAppleHomeScreen();

/** On an iPhone's home screen it uses the share sheet, or else a window that has a Done button. */
export async function saveFile(file: File): Promise<void> {
  const files = [file];
  if (isOnAppleHomeScreen() && navigator.canShare?.({ files })) return navigator.share({ files });
  const href = URL.createObjectURL(file);
  const link = Object.assign(document.createElement("a"), { href });
  if (isOnAppleHomeScreen()) link.target = "_blank";
  else link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const canVibrate = (): boolean =>
  typeof navigator.vibrate === "function" && navigator.maxTouchPoints > 0;

/** The main way to point is a finger, so words say "tap" and not "click". */
export const isTouched = (): boolean => matchMedia("(pointer: coarse)").matches;

/** No browser says so, but a device with a mouse or a trackpad has one. */
export const hasKeyboard = (): boolean => matchMedia("(any-pointer: fine)").matches || !isTouched();

export const canShare = (): boolean => "share" in navigator;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersStillness = (): boolean => reducedMotion.matches;
