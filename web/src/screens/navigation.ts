import { signal } from "@preact/signals";

export const path = signal(location.pathname);

/** What is open over the current screen. */
export const overlay = signal<
  | "menu"
  | "rules"
  | "settings"
  | "lesson"
  | "players"
  | "coach"
  | "replay"
  | "standings"
  | "house"
  | null
>(null);

addEventListener("popstate", () => {
  overlay.value = null;
  path.value = location.pathname;
});

// An entry of its own, so that a phone's Back closes what is open and does not leave the table.
overlay.subscribe((name) => {
  if (name && history.state !== "overlay") history.pushState("overlay", "");
});

export function goTo(to: string): void {
  history[history.state === "overlay" ? "replaceState" : "pushState"](null, "", to);
  overlay.value = null;
  path.value = location.pathname;
  scrollTo(0, 0);
}

export const opener = (name: typeof overlay.value) => (): void => {
  overlay.value = name;
};
