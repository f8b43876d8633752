// The tables that this browser can go back to: on its server, and on the device.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameHead } from "../../device/database";
import { storedGames } from "../../device/games";
import { heldSeats } from "../../device/seats";
import { hasServer } from "../../device/site";
import { plain } from "../../i18n";

export interface OwnTable {
  path: string;
  players: string[];
  at: number;
  /** Only of a game on the device. */
  id?: string;
  code?: string;
  title?: string;
  deal?: string;
  /** Only of an unfinished match against bots. */
  totals?: number[];
}

export interface OwnTables {
  /** The latest first. */
  tables: OwnTable[];
  /** The games on the device could not be read. */
  isUnread: boolean;
  refresh: () => Promise<void>;
}

export function useOwnTables(): OwnTables {
  const games = useSignal<GameHead[] | Error>([]);
  const refresh = async () => {
    games.value = await storedGames().catch(Error);
  };
  useEffect(() => {
    refresh();
  }, []);
  const onServer = (hasServer ? heldSeats() : []).map((each) => ({
    ...each,
    path: `/t/${each.code}`,
  }));
  const isUnread = games.value instanceof Error;
  const onDevice = (games.value instanceof Error ? [] : games.value).map(({ id, at, summary }) => ({
    path: `/game/${id}`,
    id,
    players: summary.players,
    at,
    totals: summary.is_unfinished ? summary.totals : undefined,
  }));
  return { tables: [...onServer, ...onDevice].sort((a, b) => b.at - a.at), isUnread, refresh };
}

export const playersOf = ({ players, totals }: OwnTable): string =>
  totals
    ? players.map((name, n) => `${name}\u00a0${plain(totals[n] ?? 0)}`).join(" · ")
    : players.join(", ");
