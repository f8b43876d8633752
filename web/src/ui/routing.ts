import { createContext } from "preact";
import { useProvided } from "./use-provided";

/** What can be opened over a screen with nothing more said. */
export type OverlayName =
  "menu" | "rules" | "settings" | "lesson" | "players" | "standings" | "house" | "devices";

export interface Routing {
  goTo(path: string): void;
  open(name: OverlayName): void;
  close(): void;
}

export const RoutingContext = createContext<Routing | null>(null);

export const useRouting = (): Routing => useProvided(RoutingContext);
