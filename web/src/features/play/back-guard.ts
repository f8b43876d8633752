import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { useNotices } from "../../ui/notices";
import { useBackStep } from "../../ui/routing";

const SECOND_BACK_MS = 2500;

/** A drag from the screen's edge is often taken for Back, so it takes two to leave a hand. */
export function useBackGuard(isInHand: boolean): void {
  const notices = useNotices();
  const isWarned = useSignal(false);
  const warn = () => {
    isWarned.value = true;
    notices.notify(t().table.backAgain);
  };
  useBackStep(isInHand && !isWarned.value ? warn : null, true);
  useEffect(() => {
    if (!isWarned.value) return;
    const listening = new AbortController();
    const guardAgain = () => {
      isWarned.value = false;
    };
    const timer = setTimeout(guardAgain, SECOND_BACK_MS);
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, (event) => isBackItself(event) || guardAgain(), {
        signal: listening.signal,
      });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isWarned.value]);
}

/** A mouse's side button, or Alt with an arrow. */
function isBackItself(event: Event): boolean {
  const { button, altKey, metaKey } = event as PointerEvent;
  return button > 0 || altKey || metaKey;
}
