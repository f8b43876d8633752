// Gathers a player's data, and adds a file's to it. Loading replaces settings, and removes nothing.
import * as v from "valibot";
import { readGame, storedGames, writeGame } from "../../device/games";
import { newId } from "../../device/ids";
import { addToJournal, journal } from "../../device/journal";
import { addPads, storedPads } from "../../device/pads";
import { addSeats, heldSeats } from "../../device/seats";
import { settings } from "../../device/settings";
import { canSave, save } from "../../device/storage";
import { more } from "../../i18n";
import { addBests, personalBests } from "../../session/bests";
import { FORMAT, PlayerData } from "./format";

export const LARGEST_FILE_MB = 200;

export async function gatherData(): Promise<PlayerData> {
  const games: PlayerData["games"] = [];
  // With storage blocked there are no games, and the settings are still worth saving.
  for (const { id } of await storedGames().catch(() => [])) {
    const game = await readGame(id);
    if (game) games.push({ id, at: game.head.at, summary: game.head.summary, log: game.log });
  }
  const chosen = Object.entries(settings).map(([name, setting]) => [name, setting.peek()]);
  const own = { settings: Object.fromEntries(chosen), bests: personalBests(), seats: heldSeats() };
  return {
    cheppalle_data: FORMAT,
    ...own,
    games,
    journal: journal(),
    pads: storedPads() as PlayerData["pads"],
  };
}

/** The data, or what is wrong with the file. */
export async function dataIn(file: File): Promise<PlayerData | string> {
  const words = more().data;
  if (file.size > LARGEST_FILE_MB * 1e6) return words.tooLarge(LARGEST_FILE_MB);
  const text = await file.text().catch(() => "");
  if (/^\s*\{\s*"cheppalle"\s*:/.test(text)) return words.isRecord;
  const isOurs = text.includes('"cheppalle_data"');
  try {
    const found = JSON.parse(text);
    if (found.cheppalle_data > FORMAT) return words.newer;
    const { success, output, issues } = v.safeParse(PlayerData, found, { abortEarly: true });
    if (success) return output;
    return isOurs ? words.damagedAt(v.getDotPath(issues[0]) ?? "") : words.notData;
  } catch {
    return isOurs ? words.cutShort : words.notData;
  }
}

/** Throws if the browser has no room, or stores nothing. */
export async function addData(data: PlayerData): Promise<void> {
  if (!canSave()) throw new Error("storage is blocked");
  for (const game of data.games) await addGame(game);
  const matchesPlayed = Math.max(settings.matchesPlayed.peek(), data.settings.matchesPlayed ?? 0);
  for (const [name, value] of Object.entries({ ...data.settings, matchesPlayed }))
    save(name, value);
  if (data.bests) addBests(data.bests);
  addSeats(data.seats);
  addPads(data.pads);
  addToJournal(data.journal ?? {});
}

/** The one that went further wins. A game that went on differently in both places is kept twice. */
async function addGame({ id, at, summary, log }: PlayerData["games"][number]): Promise<void> {
  const own = await readGame(id);
  const start = own?.log.length ?? 0;
  if (!(own?.log ?? []).every(({ body }, n) => n >= log.length || body === log[n]?.body)) {
    // Named by its time, so that loading the file again adds nothing.
    const twin = `${id.split("-")[0]}-${at.toString(36)}`;
    return addGame({ id: twin === id ? newId() : twin, at, summary, log });
  }
  if (log.length <= start) return;
  const head = { id, epoch: (own?.head.epoch ?? 0) + 1, length: log.length, at, summary };
  if (!(await writeGame({ head, log }, start, false))) await addGame({ id, at, summary, log });
}
