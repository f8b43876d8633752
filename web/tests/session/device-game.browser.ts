// The real driver, worker and IndexedDB, for any number of peers. tests/support/worker.py runs this.
import type { NewGame, Question } from "../../src/protocol/messages";
import { DeviceGame } from "../../src/session/engine/device-game";
import { GameLog } from "../../src/session/engine/game-log";
import { fetchEngine, startPython } from "../../src/session/engine/loading";
import type { Python } from "../../src/session/engine/python";

/** Null once the peer is closed. */
declare function deliver(game: string, peer: number, text: string | null): void;

export const games = new Map<string, DeviceGame>();
let python: Python;

export async function startEngine(): Promise<void> {
  python = await startPython(await fetchEngine(() => {}), () => {});
}

/** Without `fresh`, it is read from IndexedDB. */
export async function start(id: string, fresh?: NewGame): Promise<void> {
  games.get(id)?.stop();
  const game = new DeviceGame(python, new GameLog(id), (ending) => reportError(ending));
  games.set(id, game);
  await game.start(fresh);
}

export function open(id: string): number | undefined {
  const peer: number | undefined = games.get(id)?.open({
    received: (text) => deliver(id, peer ?? 0, text),
    closed: () => deliver(id, peer ?? 0, null),
  });
  return peer;
}

export const ask = (game: string, question: Question, token: string | null) =>
  python({ type: "question", game, question, token }).catch(() => null);
