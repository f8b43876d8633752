import { computed, signal } from "@preact/signals";
import { settings } from "../device/settings";
import type { Catalogue } from "./en";
import type { MoreCatalogue } from "./en-more";
import type { Language } from "./languages";
import { LANGUAGES } from "./languages";

const loaded = signal<Awaited<ReturnType<typeof load>> | null>(null);

let needsMore = false;

async function load(language: Language) {
  const words: Catalogue = (await language.load()).default;
  const more: MoreCatalogue | null = needsMore ? (await language.loadMore()).default : null;
  // Made now, because the first use of `Intl` holds up a frame: that would be at a lost race.
  const decimals = [0, 1, 2, 3].map(
    (places) =>
      new Intl.NumberFormat(words.locale, {
        minimumFractionDigits: places,
        maximumFractionDigits: places,
        useGrouping: false,
      }),
  );
  const and = new Intl.ListFormat(words.locale);
  const or = new Intl.ListFormat(words.locale, { type: "disjunction" });
  return { language, words, more, decimals, lists: { and, or } };
}

function current() {
  if (!loaded.value) throw new Error("no language is loaded");
  return loaded.value;
}

/** The player's choice, or else the browser's. */
function wanted(): Language {
  const codes = [settings.language.peek(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return codes.flatMap((code) => LANGUAGES.filter((each) => each.code === code))[0] ?? LANGUAGES[0];
}

export async function loadLanguage(): Promise<void> {
  const found = await load(wanted());
  // The player may have chosen again while it was on its way.
  if (found.language === wanted() && (found.more || !needsMore)) loaded.value = found;
}

export async function loadMore(): Promise<void> {
  needsMore = true;
  while (!loaded.peek()?.more) await loadLanguage();
}

/** False, with nothing changed, if its catalogue cannot be fetched. */
export async function chooseLanguage(code: string): Promise<boolean> {
  const before = settings.language.peek();
  settings.language.value = code;
  try {
    await loadLanguage();
    return true;
  } catch {
    settings.language.value = before;
    return false;
  }
}

export const language = computed(() => current().language);

/** The catalogue. Whatever calls this is drawn again when the language changes. */
export const t = (): Catalogue => current().words;

/** The words of a feature that is fetched when it is opened, after `loadMore`. */
export function more(): MoreCatalogue {
  const words = current().more;
  if (!words) throw new Error("the second catalogue is not loaded");
  return words;
}

export const listOf = (names: string[], joiner: "and" | "or" = "and"): string =>
  current().lists[joiner].format(names);

export function decimal(value: number, places: 0 | 1 | 2 | 3): string {
  return current().decimals[places]?.format(value) ?? "";
}

export function shortDate(ms: number): string {
  const date = new Date(ms);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language.value.code, { day: "numeric", month: "short", year });
}

export function dateAndTime(ms: number): string {
  return `${shortDate(ms)}, ${new Date(ms).toLocaleTimeString(t().locale, { timeStyle: "short" })}`;
}

export function clock(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${`${Math.floor(ms / 1000) % 60}`.padStart(2, "0")}`;
}

export const plain = (points: number): string => `${points}`.replace("-", "−");

export const signed = (points: number): string =>
  points < 0 ? `−${-points}` : points ? `+${points}` : "0";

/** By how many seconds a race was decided. It never reads as zero. */
export const raceMargin = (ms: number): string => decimal(Math.max(1, ms) / 1000, ms < 10 ? 3 : 2);
