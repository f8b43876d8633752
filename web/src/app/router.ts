// The address, and what is open over the screen that it names.
import { batch, signal } from "@preact/signals";
import { addressOf, currentPath } from "../device/site";
import type { Recording } from "../features/replay/recording";
import type { Play, QuickStart } from "../session/quick-start";
import type { BackStep, OverlayName, Routing } from "../ui/routing";
import { BackSteps } from "./back-steps";

export type Overlay =
  /** `next` is what a lesson leads into. */
  { name: OverlayName; next?: () => Promise<void> } | { name: "replay"; recording: Recording };

interface Route {
  path: string;
  quickStart?: QuickStart;
}

export class Router implements Routing {
  readonly route = signal<Route>({ path: currentPath() });
  readonly overlay = signal<Overlay | null>(null);

  private readonly backSteps = new BackSteps();
  private underReplay: Overlay | null = null;

  constructor() {
    addEventListener("popstate", () => {
      if (currentPath() === this.route.value.path) return this.backSteps.follow();
      this.backSteps.arrive();
      this.arrive();
    });
  }

  readonly goTo = (
    path: string,
    { quickStart, replaces = false }: { quickStart?: QuickStart; replaces?: boolean } = {},
  ): void => {
    this.backSteps.leaveFor(addressOf(path), replaces);
    this.arrive(quickStart);
    scrollTo(0, 0);
  };

  readonly addBackStep = (step: BackStep): (() => void) => this.backSteps.add(step);

  readonly show = (overlay: Overlay): void => {
    const under = this.overlay.value;
    this.underReplay = overlay.name === "replay" && under?.name !== "replay" ? under : null;
    this.overlay.value = overlay;
  };

  /** From a replay, to the dialog that opened it. */
  readonly goBack = (): void => {
    this.overlay.value = this.underReplay;
    this.underReplay = null;
  };

  readonly open = (name: OverlayName): void => this.show({ name });

  readonly close = (): void => {
    this.overlay.value = null;
  };

  private arrive(quickStart?: QuickStart): void {
    batch(() => {
      this.close();
      this.route.value = { path: currentPath(), quickStart };
    });
  }
}

/** What a screen may ask for. In the address /t/KQ7M3P/tv, `name` is KQ7M3P and `part` is tv. */
export interface ScreenProps {
  router: Router;
  play: Play;
  name: string;
  part?: string;
}
