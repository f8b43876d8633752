// The tables that this browser can go back to: on its server, on friends' phones and on the device.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameHead } from "../../device/database";
import { storedGames } from "../../device/games";
import { heldSeats } from "../../device/seats";
import { hasServer } from "../../device/site";
import { plain } from "../../i18n";
import { isShortCode } from "../../protocol/codes";

export interface OwnTable {
  path: string;
  players: string[];
  at: number;
  /** Only of a game on the device. */
  id?: string;
  code?: string;
  title?: string;
  deal?: string;
  isUnfinished?: boolean;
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
  const isUnread = games.value instanceof Error;
  const heads = games.value instanceof Error ? [] : games.value;
  const seats = heldSeats().filter(({ code }) => hasServer === isShortCode(code));
  const onDevice = heads.map(({ id, at, summary, hosting }): OwnTable => {
    const game = { id, at, players: summary.players, isUnfinished: summary.is_unfinished };
    // The invitation opens the copy that was played last. Any other is a game like the rest.
    if (!hosting || heads.find((each) => each.hosting?.code === hosting.code)?.id !== id)
      return {
        ...game,
        path: `/game/${id}`,
        totals: summary.is_unfinished && !hosting ? summary.totals : undefined,
      };
    const { code } = hosting;
    return {
      ...game,
      path: `/t/${code}`,
      code,
      title: seats.find((each) => each.code === code)?.title,
    };
  });
  const elsewhere = seats
    .filter(({ code }) => onDevice.every((each) => each.code !== code))
    .map((each) => ({ ...each, path: `/t/${each.code}` }));
  return { tables: [...elsewhere, ...onDevice].sort((a, b) => b.at - a.at), isUnread, refresh };
}

export const playersOf = ({ players, totals }: OwnTable): string =>
  totals
    ? players.map((name, n) => `${name}\u00a0${plain(totals[n] ?? 0)}`).join(" · ")
    : players.join(", ");
