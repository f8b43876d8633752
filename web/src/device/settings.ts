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
  /** Null until the player chooses: the browser's is used. */
  language: remembered<string | null>("language", null),
  sound: remembered("sound", true),
  /** From 0 to 100. */
  volume: remembered("volume", 80),
  hands: remembered("hands", true),
  leftHanded: remembered("leftHanded", false),
  fourColours: remembered("fourColours", false),
  autoCall: remembered("autoCall", false),
  twoTaps: remembered("twoTaps", false),
  keys: remembered("keys", true),
  /** By action, where they differ from the usual ones. */
  ownKeys: remembered<Record<string, string | undefined>>("ownKeys", {}),
  /** Null until the player chooses: on for the first match, and off after it. */
  highlight: remembered<boolean | null>("highlight", null),
  explain: remembered<boolean | null>("explain", null),
  /** What differed from the standard game when this browser last set the rules. */
  houseRules: remembered<Partial<Rules>>("houseRules", {}),
  matchesPlayed: remembered("matchesPlayed", 0),
  /** The levels of the bots in the last game alone against them. */
  bots: remembered("bots", [2, 2]),
  evenMatch: remembered("evenMatch", false),
  emblem: remembered<SetEmblem["emblem"] | null>("emblem", null),
  /** For games against bots. A table with friends remembers its own. */
  comfort: remembered<SetComfort["comfort"]>("comfort", null),
};

export function isOn(setting: Signal<boolean | null>): boolean {
  return setting.value ?? settings.matchesPlayed.value === 0;
}
