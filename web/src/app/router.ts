// The address, and what is open over the screen that it names.
import { batch, signal } from "@preact/signals";
import type { Recording } from "../features/replay/recording";
import type { QuickStart } from "../session/quick-start";
import type { OverlayName, Routing } from "../ui/routing";

export type Overlay = { name: OverlayName } | { name: "coach" | "replay"; recording: Recording };

interface Route {
  path: string;
  quickStart?: QuickStart;
}

export class Router implements Routing {
  readonly route = signal<Route>({ path: location.pathname });
  readonly overlay = signal<Overlay | null>(null);

  constructor() {
    addEventListener("popstate", () => this.arrive());
  }

  readonly goTo = (path: string, quickStart?: QuickStart): void => {
    history[history.state === "overlay" ? "replaceState" : "pushState"](null, "", path);
    this.arrive(quickStart);
    scrollTo(0, 0);
  };

  readonly show = (overlay: Overlay): void => {
    // An entry of its own, so that a phone's Back closes what is open and does not leave the table.
    if (history.state !== "overlay") history.pushState("overlay", "");
    this.overlay.value = overlay;
  };

  readonly open = (name: OverlayName): void => this.show({ name });

  readonly close = (): void => {
    this.overlay.value = null;
  };

  private arrive(quickStart?: QuickStart): void {
    batch(() => {
      this.close();
      this.route.value = { path: location.pathname, quickStart };
    });
  }
}
