import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Size } from "./layout/rect";
import { clamp } from "./layout/rect";

export interface Screen extends Size {
  /** The screen's pixels to one of CSS's, with any pinch counted in. */
  ratio: number;
  /** How much larger than usual the browser's text is, as far as a table can follow. */
  text: number;
}

// The most that Safari allows a canvas.
const MOST_PIXELS = 16e6;
const LARGEST_TEXT = 1.75;

/** Follows an element through rotation, zoom, a change of font size and a move to another monitor. */
export function useScreen(root: { current: HTMLElement | null }): ReadonlySignal<Screen | null> {
  const screen = useSignal<Screen | null>(null);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const letter = document.createElement("div");
    letter.style.cssText = "position:fixed;visibility:hidden;width:1em;font-size:medium";
    document.body.append(letter);
    let resolution: MediaQueryList | undefined;
    const measure = () => {
      resolution?.removeEventListener("change", measure);
      resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      resolution.addEventListener("change", measure);
      const [w, h] = [element.clientWidth, element.clientHeight];
      // In halves, so that a pinch does not draw every card again at each step.
      const pinch = Math.max(1, Math.ceil((visualViewport?.scale ?? 1) * 2 - 0.1) / 2);
      const ratio = Math.min(devicePixelRatio * pinch, Math.sqrt(MOST_PIXELS / (w * h)));
      const text = clamp(letter.clientWidth / 16, 1, LARGEST_TEXT);
      if (w && h) screen.value = { w, h, ratio, text };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    observer.observe(letter);
    visualViewport?.addEventListener("resize", measure);
    measure();
    return () => {
      observer.disconnect();
      letter.remove();
      visualViewport?.removeEventListener("resize", measure);
      resolution?.removeEventListener("change", measure);
    };
  }, []);
  return screen;
}
