import { useEffect, useState } from "preact/hooks";
import { notices } from "../../ui/notices";
import { useBackStep } from "../../ui/routing";
import { useListener } from "../../ui/use-listener";
import { t } from "./words";

const SECOND_BACK_MS = 2500;

/** A drag from the screen's edge is often taken for Back, so it takes two to leave a hand. */
export function useBackGuard(isInHand: boolean): void {
  const [isWarned, setWarned] = useState(false);
  const warn = () => {
    setWarned(true);
    notices.notify(t().backAgain);
  };
  useBackStep(isInHand && !isWarned ? warn : null, true);
  const guardAgain = (event: Event) => isBackItself(event) || setWarned(false);
  useListener("pointerup", guardAgain);
  useListener("keydown", guardAgain);
  useEffect(() => {
    const timer = setTimeout(setWarned, SECOND_BACK_MS, false);
    return () => clearTimeout(timer);
  }, [isWarned]);
}

/** A mouse's side button, or Alt with an arrow. */
function isBackItself(event: Event): boolean {
  const { button, altKey, metaKey } = event as PointerEvent;
  return button > 0 || altKey || metaKey;
}
