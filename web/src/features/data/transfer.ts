// Saves a player's data, and adds a file's to it. Loading replaces settings, and removes nothing.
import { originalId } from "../../device/copies";
import { dateOf } from "../../device/dates";
import { copiesOf, readGame, storedGames, writeGame } from "../../device/games";
import { distinct, fingerprint, inAgreedOrder } from "../../device/merging";
import { addNotes, storedNotes } from "../../device/notes";
import { addPads, storedPads } from "../../device/pads";
import type { HeldSeat } from "../../device/seats";
import { changeSeats, heldSeats } from "../../device/seats";
import { settings } from "../../device/settings";
import { addToSoloHistory, soloHistory } from "../../device/solo-history";
import { hasUnsaved, save } from "../../device/storage";
import { personalBests } from "../../session/bests";
import { addBests } from "../../session/wins";
import type { AllButGames, OnProgress } from "./file";
import { dataIn, fileOf } from "./file";
import type { Game } from "./format";
import { FORMAT } from "./format";

/** Throws if anything cannot be read. Without `isWhole`, it leaves out what is in IndexedDB. */
export async function saveData(onProgress: OnProgress, isWhole = true): Promise<Blob> {
  const [heads, notes] = isWhole
    ? await Promise.all([storedGames(), storedNotes()])
    : [[], { hands: [], puzzles: [] }];
  async function* games() {
    for (const [n, { id }] of heads.entries()) {
      onProgress(n / heads.length);
      const game = await readGame(id);
      if (!game) continue;
      const { at, summary, token, secondToken, hosting } = game.head;
      yield { id, at, summary, token, secondToken, hosting, log: game.log };
    }
  }
  const chosen = Object.entries(settings).map(([name, setting]) => [name, setting.peek()]);
  const rest: AllButGames = {
    cheppalle_data: FORMAT,
    // Through JSON, as a setting is stored: a key that has been given back is undefined.
    settings: JSON.parse(JSON.stringify(Object.fromEntries(chosen))),
    bests: personalBests(),
    seats: heldSeats(),
    journal: { ...soloHistory(), ...notes },
    pads: storedPads() as AllButGames["pads"],
  };
  return fileOf(rest, games());
}

export const dataFile = (data: Blob): File =>
  new File([data], `cheppalle-${dateOf()}.json`, { type: "application/json" });

/** Throws `BadData` with nothing changed, or any other error if not all of it could be stored. */
export async function loadData(file: Blob, onProgress: OnProgress) {
  const { rest, games } = await dataIn(file, (share) => onProgress(share / 2));
  addAllButGames(rest);
  const { hands = [], puzzles = [] } = rest.journal ?? {};
  if (hands.length || puzzles.length) await addNotes({ hands, puzzles });
  for (const [n, read] of games.entries()) {
    await addGame(await read());
    onProgress(0.5 + (n + 1) / games.length / 2);
  }
  if (hasUnsaved()) throw new Error("localStorage is full or blocked");
  return { games: games.length, seats: rest.seats.length, pads: rest.pads.length };
}

function addAllButGames(data: AllButGames): void {
  if (data.bests) addBests(data.bests);
  addSeats(data.seats);
  addPads(data.pads);
  addToSoloHistory(data.journal ?? {});
  const earned = (["matchesPlayed", "rivalsBeaten"] as const).map(
    (name) => [name, Math.max(settings[name].peek(), data.settings[name] ?? 0)] as const,
  );
  for (const [name, value] of [...Object.entries(data.settings), ...earned]) save(name, value);
}

/** Only a table can tell which of two tokens is good, so both are kept, with this device's first. */
function addSeats(added: HeldSeat[]): void {
  const keyOf = ({ code, token }: HeldSeat) => `${code} ${token}`;
  changeSeats((own) => {
    const all = [...own, ...added];
    const byAge = [...all].sort((a, b) => a.at - b.at || inAgreedOrder(a.players, b.players));
    const latest = new Map(byAge.map((each) => [keyOf(each), each]));
    return distinct(all, keyOf).map((each) => latest.get(keyOf(each)) ?? each);
  });
}

const goesOnFrom = (later: Game["log"], earlier: Game["log"]) =>
  earlier.length <= later.length && earlier.every(({ body }, n) => body === later[n]?.body);

/** The one that went further wins. A game that went on differently in both places is kept twice. */
async function addGame(game: Game): Promise<void> {
  const { at, summary, token, secondToken, hosting, log } = game;
  const [original, taken] = [originalId(game.id), await copiesOf(originalId(game.id))];
  const found = await Promise.all(taken.map((id) => readGame(id)));
  const copies = found.filter((each) => each !== null);
  if (copies.some((each) => goesOnFrom(each.log, log))) return;
  const older = copies.find((each) => goesOnFrom(log, each.log))?.head;
  const free = taken.includes(game.id) ? `${original}-${fingerprint([at, taken])}` : game.id;
  const { id = free, epoch = 0, length = 0 } = older ?? {};
  const head = {
    id,
    epoch: epoch + 1,
    length: log.length,
    at,
    summary,
    token,
    ...(secondToken && { secondToken }),
    ...(hosting && { hosting }),
  };
  // Another tab may have written to it meanwhile.
  if (!(await writeGame({ head, log }, length))) await addGame(game);
}
