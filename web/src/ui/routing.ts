import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

/** What can be opened over a screen with nothing more said. */
export type OverlayName =
  | "menu"
  | "rules"
  | "settings"
  | "lesson"
  | "players"
  | "standings"
  | "house"
  | "devices"
  | "members"
  | "bots"
  | "data"
  | "sums"
  | "coach"
  | "photo";

/** Something that the browser's Back undoes. */
export interface BackStep {
  undo(): void;
  /** It comes after all the others, whenever they were added. */
  isLast?: boolean;
}

export interface Routing {
  /** Returns the way to take it off. */
  addBackStep(step: BackStep): () => void;
  /** With `replaces`, Back does not return to the screen that is left. */
  goTo(path: string, options?: { replaces?: boolean }): void;
  open(name: OverlayName): void;
  close(): void;
}

export const RoutingContext = createContext<Routing | null>(null);

export function useRouting(): Routing {
  const routing = useContext(RoutingContext);
  if (!routing) throw new Error("used outside the app");
  return routing;
}

/** While there is an `undo`, Back does that. */
export function useBackStep(undo: (() => void) | null, isLast = false): void {
  const routing = useRouting();
  const latest = useRef(undo);
  latest.current = undo;
  useLayoutEffect(() => {
    if (undo) return routing.addBackStep({ undo: () => latest.current?.(), isLast });
  }, [!undo]);
}
