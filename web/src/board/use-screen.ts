import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Size } from "./layout/rect";

export interface Screen extends Size {
  /** The screen's pixels to one of CSS's, with any pinch counted in. */
  ratio: number;
}

// The most that Safari allows a canvas.
const MOST_PIXELS = 16e6;

/** Follows an element through rotation, zoom and a move to another monitor. */
export function useScreen(root: { current: HTMLElement | null }): ReadonlySignal<Screen | null> {
  const screen = useSignal<Screen | null>(null);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    let resolution: MediaQueryList | undefined;
    const measure = () => {
      resolution?.removeEventListener("change", measure);
      resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      resolution.addEventListener("change", measure);
      const [w, h] = [element.clientWidth, element.clientHeight];
      // In halves, so that a pinch does not draw every card again at each step.
      const pinch = Math.max(1, Math.ceil((visualViewport?.scale ?? 1) * 2 - 0.1) / 2);
      const ratio = Math.min(devicePixelRatio * pinch, Math.sqrt(MOST_PIXELS / (w * h)));
      if (w && h) screen.value = { w, h, ratio };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    visualViewport?.addEventListener("resize", measure);
    measure();
    return () => {
      observer.disconnect();
      visualViewport?.removeEventListener("resize", measure);
      resolution?.removeEventListener("change", measure);
    };
  }, []);
  return screen;
}
