import { type Signal, signal } from "@preact/signals";
import type { Rules, SetComfort, SetEmblem } from "../protocol/messages";
import { load, save } from "./storage";

function remembered<T>(key: string, fallback: T): Signal<T> {
  const setting = signal(load(key, fallback));
  let isFirstCall = true;
  setting.subscribe((value) => {
    if (!isFirstCall) save(key, value);
    isFirstCall = false;
  });
  return setting;
}

export const settings = {
  name: remembered("name", ""),
  /** Of the other player, when two share this device. */
  secondName: remembered("secondName", ""),
  /** Null until the player chooses: the browser's is used. */
  language: remembered<string | null>("language", null),
  sound: remembered("sound", true),
  /** From 0 to 100. */
  volume: remembered("volume", 80),
  hands: remembered("hands", true),
  leftHanded: remembered("leftHanded", false),
  suits: remembered<"french" | "italian">("suits", "french"),
  largeIndex: remembered("largeIndex", false),
  fourColours: remembered("fourColours", false),
  cloth: remembered<"blue" | "green" | "dark">("cloth", "blue"),
  autoCall: remembered("autoCall", false),
  twoTaps: remembered("twoTaps", false),
  keys: remembered("keys", true),
  /** By action, where they differ from the usual ones. */
  ownKeys: remembered<Record<string, string | undefined>>("ownKeys", {}),
  /** What a key types without Shift, by its place, for those that the player has chosen. */
  keyPlaces: remembered<Record<string, string | undefined>>("keyPlaces", {}),
  /** Null until the player chooses: on for the first match, and off after it. */
  highlight: remembered<boolean | null>("highlight", null),
  explain: remembered<boolean | null>("explain", null),
  /** What differed from the standard game when this browser last set the rules. */
  houseRules: remembered<Partial<Rules>>("houseRules", {}),
  matchesPlayed: remembered("matchesPlayed", 0),
  /** How many of the bots' characters, from the first. */
  rivalsBeaten: remembered("rivalsBeaten", 0),
  /** They have been through the lesson, or turned it down. */
  hadLesson: remembered("hadLesson", false),
  /** The levels of the bots in the last game alone against them. */
  bots: remembered("bots", [1, 1]),
  evenMatch: remembered("evenMatch", true),
  /** A game against bots goes to the target, and not for a few hands. */
  toTarget: remembered("toTarget", false),
  emblem: remembered<SetEmblem["emblem"] | null>("emblem", null),
  /** For games against bots. A table with friends remembers its own. */
  comfort: remembered<SetComfort["comfort"]>("comfort", null),
};

export const isInFirstMatch = (): boolean => settings.matchesPlayed.value === 0;

export const isOn = (setting: Signal<boolean | null>): boolean => setting.value ?? isInFirstMatch();

/** Bests are kept from the end of the first hand. */
export const hasPlayed = (): boolean => !isInFirstMatch() || !!load("bests", null);

export const needsLesson = (): boolean => !settings.hadLesson.value && !hasPlayed();
