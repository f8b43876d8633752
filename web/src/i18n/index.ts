import { computed } from "@preact/signals";
import { settings } from "../device/settings";
import { en } from "./en";
import { it } from "./it";

export type Language = "en" | "it";

const browsers = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((tag) => tag === "it" || tag === "en");

export const language = computed<Language>(() => settings.language.value ?? browsers ?? "en");

/** The catalogue. Whatever calls this is drawn again when the language changes. */
export const t = (): typeof en => (language.value === "it" ? it : en);

export function listOf(names: string[]): string {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : "it").format(names);
}

/** Not by `Intl`, whose first use holds up a frame: and that would be at the first lost race. */
export function decimal(value: number, places: number): string {
  return value.toFixed(places).replace(".", language.value === "it" ? "," : ".");
}

export function shortDate(ms: number): string {
  return new Date(ms).toLocaleDateString(language.value, { day: "numeric", month: "short" });
}

export function clock(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${`${Math.floor(ms / 1000) % 60}`.padStart(2, "0")}`;
}
