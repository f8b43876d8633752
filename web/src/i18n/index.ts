import { computed } from "@preact/signals";
import { settings } from "../device/settings";
import type { InEveryLanguage } from "./languages";
import { LANGUAGES } from "./languages";

/** The player's choice, or else the browser's. */
export const language = computed(() => {
  const codes = [settings.language.value, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return codes.flatMap((code) => LANGUAGES.filter((each) => each.code === code))[0] ?? LANGUAGES[0];
});

/**
 * Makes a folder's `t`, which has the words of `below` and its own. Every language must have what
 * English has. Whatever calls `t` is drawn again when the language changes.
 */
export function words<Below, Own>(
  below: () => Below,
  own: { en: Own } & InEveryLanguage<NoInfer<Own>>,
): () => Below & Own {
  const current = computed(() => ({ ...below(), ...own[language.value.code] }));
  return () => current.value;
}

/** For codes of which only some have words. */
export function oneOf<Code extends string>(some: Partial<Record<Code, string>>, code: Code) {
  return some[code];
}

const formats = computed(() => {
  const { locale } = language.value;
  const withPlaces = (n: number) =>
    new Intl.NumberFormat(locale, {
      minimumFractionDigits: n,
      maximumFractionDigits: n,
      useGrouping: false,
    });
  return {
    decimals: [0, 1, 2, 3].map(withPlaces),
    and: new Intl.ListFormat(locale),
    or: new Intl.ListFormat(locale, { type: "disjunction" }),
  };
});
// Made at once, because the first use of `Intl` holds up a frame: that would be at a lost race.
formats.subscribe(() => {});

export const listOf = (names: string[], joiner: "and" | "or" = "and"): string =>
  formats.value[joiner].format(names);

export function decimal(value: number, places: 0 | 1 | 2 | 3): string {
  return formats.value.decimals[places]?.format(value) ?? "";
}

export function shortDate(ms: number): string {
  const date = new Date(ms);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language.value.code, { day: "numeric", month: "short", year });
}

export function dateAndTime(ms: number): string {
  return `${shortDate(ms)}, ${new Date(ms).toLocaleTimeString(language.value.locale, { timeStyle: "short" })}`;
}

export function clock(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${`${Math.floor(ms / 1000) % 60}`.padStart(2, "0")}`;
}

export const plain = (points: number): string => `${points}`.replace("-", "−");

export const signed = (points: number): string =>
  points < 0 ? `−${-points}` : points ? `+${points}` : "0";

/** By how many seconds a race was decided. It never reads as zero. */
export const raceMargin = (ms: number): string => decimal(Math.max(1, ms) / 1000, ms < 10 ? 3 : 2);

/** English and Italian both have one form for 1, and another for every other number. */
export const count = (n: number, one: string, other = `${one}s`): string =>
  `${n} ${Math.abs(n) === 1 ? one : other}`;

export const carte = (n: number): string => count(n, "carta", "carte");
