import { signal } from "@preact/signals";

export const path = signal(location.pathname);

/** What is open over the current screen. */
export const overlay = signal<"menu" | "rules" | "settings" | "lesson" | "players" | null>(null);

addEventListener("popstate", () => {
  overlay.value = null;
  path.value = location.pathname;
});

export function goTo(to: string): void {
  history.pushState(null, "", to);
  overlay.value = null;
  path.value = location.pathname;
  scrollTo(0, 0);
}

export const opener = (name: typeof overlay.value) => (): void => {
  overlay.value = name;
};
