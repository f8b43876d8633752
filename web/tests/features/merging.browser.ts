// Three devices play at random and load each other's files. tests/browser/test_merging.py runs this.
// One browser stands for them all, with its storage swapped.
import { withDatabase } from "../../src/device/database";
import { readGame, storedGames, writeGame } from "../../src/device/games";
import { addNotes, storedNotes } from "../../src/device/notes";
import { addPads, changePad, storedPads } from "../../src/device/pads";
import { heldSeats, holdSeat } from "../../src/device/seats";
import { addToSoloHistory, soloHistory } from "../../src/device/solo-history";
import { save } from "../../src/device/storage";
import { loadData, saveData } from "../../src/features/data/transfer";
import { addUp, setAside, strikeOut, takeUp } from "../../src/features/scorepad/drafts";

import type { View } from "../../src/protocol/messages";
import { noteResult, personalBests } from "../../src/session/bests";

const database = () => withDatabase(async (opened) => opened);

const STORES = ["games", "entries", "hands", "puzzles"] as const;
const [TURNS, ACTIONS_A_TURN] = [10, 6];

/** What a device has done or been told of, kept with none of the page's logic. */
interface Known {
  /** Each version of a pad or game: its content, after those of the versions that it came from. */
  pads: string[][];
  games: string[][];
  wins: string[];
  seats: string[];
  hands: string[];
  tries: string[];
  /** Each first try's date and number of hands. */
  days: [string, number][];
}

async function snapshot() {
  const opened = await database();
  const rows = STORES.map((name) => Promise.all([opened.getAllKeys(name), opened.getAll(name)]));
  return { items: { ...localStorage }, rows: await Promise.all(rows) };
}

type Snapshot = Awaited<ReturnType<typeof snapshot>>;

async function restore({ items, rows }: Snapshot): Promise<void> {
  localStorage.clear();
  Object.assign(localStorage, items);
  const write = (await database()).transaction(STORES, "readwrite");
  STORES.forEach((name, n) => {
    const [store, [keys = [], values = []] = []] = [write.objectStore(name), rows[n]];
    store.clear();
    for (const [row, value] of values.entries())
      store.put(value, store.keyPath ? undefined : keys[row]);
  });
  await write.done;
}

const sorted = <T>(items: T[]) => [...items].sort();
const once = <T>(items: T[]) => sorted([...new Set(items)]);
const padText = ({ names, hands }: { names: string[]; hands: unknown }) =>
  JSON.stringify([names, hands]);
const gameText = (log: { body: string }[]) => log.map(({ body }) => body).join();

async function contents() {
  const games = await Promise.all((await storedGames()).map(({ id }) => readGame(id)));
  const days = Object.entries(soloHistory().days);
  return {
    pads: sorted(storedPads().map(padText)),
    games: sorted(games.map((game) => gameText(game?.log ?? []))),
    wins: personalBests()?.wins ?? 0,
    seats: sorted(heldSeats().map(({ token }) => token)),
    hands: sorted((await storedNotes()).hands.map(({ id }) => id)),
    tries: sorted(soloHistory().tries),
    days: sorted(days.map(([date, { leads }]) => `${date} ${leads.length}`)),
    // The model does not say what these are, but they must not depend on the order.
    details: [sorted(storedPads().map(({ at }) => at)), soloHistory().days],
  };
}

/** The contents of the versions that no other came from. */
function latest(versions: string[][]): string[] {
  const isPassed = (one: string[]) =>
    versions.some((other) => other.length > one.length && one.every((v, n) => v === other[n]));
  return once(versions.filter((each) => !isPassed(each)).map((each) => each.at(-1) ?? ""));
}

function expected({ pads, games, wins, seats, hands, tries, days }: Known) {
  const furthest = new Map([...days].sort((a, b) => a[1] - b[1]));
  return {
    pads: latest(pads),
    games: latest(games),
    wins: once(wins).length,
    seats: once(seats),
    hands: once(hands),
    tries: once(tries),
    days: sorted([...furthest].map(([date, length]) => `${date} ${length}`)),
  };
}

const united = (one: Known, other: Known): Known =>
  Object.fromEntries(
    Object.entries(one).map(([part, own]) => [part, [...own, ...other[part as keyof Known]]]),
  ) as unknown as Known;

const wonView = (match: number, total: number) =>
  ({
    match,
    member: 0,
    result: { over: true, winners: [0], players: [{ member: 0, scores: [total] }] },
  }) as unknown as View;

function actionsWith(random: (below: number) => number) {
  let clock = 0;
  const pick = <T>(items: T[]) => items[random(items.length)];
  const noteVersion = (versions: string[][], before: string, after: string) =>
    versions.push([...(versions.find((each) => each.at(-1) === before) ?? []), after]);

  function editPad(known: Known, kind: "add" | "correct" | "replace" | "look"): void {
    const pad = pick(storedPads());
    if (!pad) return;
    const index = kind === "add" ? pad.hands.length : random(pad.hands.length);
    const [at, counts] = [++clock, [clock, 0].map((centre) => ({ centre, nerts: 1 }))];
    if (kind === "replace") changePad(pad.id, (each) => strikeOut(takeUp(each, index)));
    changePad(pad.id, (each) => takeUp(each, kind === "replace" ? each.hands.length : index));
    if (kind === "look") {
      changePad(pad.id, setAside);
      return;
    }
    changePad(pad.id, (each) =>
      addUp({ ...each, draft: each.draft && { ...each.draft, counts } }, at),
    );
    const after = storedPads().find(({ id }) => id === pad.id) ?? pad;
    noteVersion(known.pads, padText(pad), padText(after));
  }

  async function playOn(known: Known, id: string): Promise<void> {
    const { head, log: before = [] } = (await readGame(id, true)) ?? {};
    const at = ++clock;
    // Across the edges of the rows in which a log is stored.
    const added = Array.from({ length: 1 + random(130) }, (_, n) => ({ at, body: `${at}.${n}` }));
    const log = [...before, ...added];
    const summary = { players: [], totals: [], has_dealt: true, is_unfinished: true };
    const next = { id, epoch: head?.epoch ?? 0, length: log.length, at, summary };
    await writeGame({ head: next, log }, before.length);
    noteVersion(known.games, gameText(before), gameText(log));
  }

  const actions: ((known: Known) => unknown)[] = [
    (known) => {
      const pad = { id: `p${++clock}`, at: clock, names: [`${clock}`, "B"], rules: {}, hands: [] };
      addPads([pad]);
      known.pads.push([padText(pad)]);
    },
    (known) => editPad(known, "add"),
    (known) => editPad(known, "add"),
    (known) => editPad(known, pick(["correct", "replace", "look"] as const) ?? "look"),
    (known) => playOn(known, `g${++clock}`),
    async (known) => {
      const game = pick(await storedGames());
      if (game) await playOn(known, game.id);
    },
    // Any device may be shown a win at a server's table, and so may any copy of a game.
    (known) => {
      const [table, match] = [pick(["TABLE1", "TABLE2", "g"]) ?? "", 1 + random(3)];
      noteResult(table === "g" ? (pick(["g", "g-copy"]) ?? "") : table, wonView(match, 100));
      known.wins.push(`${table} ${match}`);
    },
    (known) => {
      const token = `token${random(6)}`;
      holdSeat({
        code: `TABLE${token.at(-1) === "0" ? 1 : 2}`,
        token,
        name: "A",
        players: [],
        at: ++clock,
      });
      known.seats.push(token);
    },
    async (known) => {
      const id = `/game/g/1/${random(8)}`;
      await addNotes({ hands: [{ id, at: ++clock, lead: 3 }] });
      known.hands.push(id);
    },
    (known) => {
      const tried = `deal/1 /game/g${++clock}/1`;
      addToSoloHistory({ tries: [tried] });
      known.tries.push(tried);
    },
    (known) => {
      const date = `2026-12-0${1 + random(2)}`;
      const day = soloHistory().days[date] ?? {
        path: `/game/g${++clock}`,
        match: 1,
        at: clock,
        pars: {},
        leads: [],
      };
      const leads = [...day.leads, ...Array(random(3)).fill(++clock)].slice(0, 3);
      addToSoloHistory({ days: { [date]: { ...day, leads } } });
      known.days.push([date, leads.length]);
    },
  ];
  return actions;
}

const quietly = () => {};

/** Pairs of what was found and what should have been, by what is being checked. */
export async function evening(seed: number): Promise<[string, unknown, unknown][]> {
  let state = seed;
  const random = (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
  const actions = actionsWith(random);
  const devices: { known: Known; stored: Snapshot }[] = [];
  for (const name of "ABC") {
    await restore({ items: {} as Snapshot["items"], rows: [] });
    // Wins that a released version counted, which does not say what was won.
    const wins = Array.from({ length: random(8) }, (_, n) => `${name} ${n}`);
    const counted = { [`TABLE${name}`]: wins.length + random(3) };
    if (wins.length) save("bests", { hand: 1, inCentre: 1, wins: wins.length, counted });
    const known = { pads: [], games: [], wins, seats: [], hands: [], tries: [], days: [] };
    devices.push({ known, stored: await snapshot() });
  }
  type Device = (typeof devices)[number];
  const loaded = async (own: Device, other: Device): Promise<Device> => {
    await restore(other.stored);
    const file = await saveData(quietly);
    await restore(own.stored);
    await loadData(file, quietly);
    return { known: united(own.known, other.known), stored: await snapshot() };
  };
  for (let turn = 0; turn < TURNS; turn++) {
    const [own, other] = [devices[random(3)] as Device, devices[random(3)] as Device];
    Object.assign(own, await loaded(own, other));
    for (let n = 0; n < ACTIONS_A_TURN; n++) await actions[random(actions.length)]?.(own.known);
    own.stored = await snapshot();
  }
  const [a, b, c] = devices as [Device, Device, Device];
  const all = await loaded(await loaded(a, b), c);
  const found = await contents();
  await loaded(await loaded(c, b), a);
  const reversed = await contents();
  await loaded(await loaded(all, b), all);
  const { details: _, ...facts } = found;
  return [
    ["nothing is lost or doubled", facts, expected(all.known)],
    ["the order does not matter", reversed, found],
    ["loading again changes nothing", await contents(), found],
  ];
}
