// The tables that this browser can go back to: on its server, and on the device.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameHead } from "../../device/games";
import { heldSeats } from "../../device/seats";
import { hasServer } from "../../device/site";
import { plain } from "../../i18n";

export interface OwnTable {
  path: string;
  players: string[];
  at: number;
  code?: string;
  title?: string;
  deal?: string;
  /** Only of an unfinished match against bots. */
  totals?: number[];
  /** Only a game on the device can be deleted. */
  remove?: () => void;
}

/** The latest first. */
export function useOwnTables(): OwnTable[] {
  const games = useSignal<GameHead[]>([]);
  const refresh = async (deleted?: string) => {
    try {
      const { deleteGame, storedGames } = await import("../../device/games");
      if (deleted) await deleteGame(deleted);
      games.value = await storedGames();
    } catch {}
  };
  useEffect(() => {
    refresh();
  }, []);
  const onServer = (hasServer ? heldSeats() : []).map((each) => ({
    ...each,
    path: `/t/${each.code}`,
  }));
  const onDevice = games.value.map(({ id, at, summary }) => ({
    path: `/game/${id}`,
    players: summary.players,
    at,
    totals: summary.is_unfinished ? summary.totals : undefined,
    remove: () => refresh(id),
  }));
  return [...onServer, ...onDevice].sort((a, b) => b.at - a.at);
}

export const playersOf = ({ players, totals }: OwnTable): string =>
  totals
    ? players.map((name, n) => `${name}\u00a0${plain(totals[n] ?? 0)}`).join(" · ")
    : players.join(", ");
