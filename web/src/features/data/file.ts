// Writes and reads the file of a player's data a game at a time, so that it can have any size.
import { JSONParser } from "@streamparser/json";
import * as v from "valibot";
import { FORMAT, Game, PlayerData } from "./format";
import { t } from "./words";

const PIECE_BYTES = 2 ** 19;

/** Hears a share, from 0 to 1. */
export type OnProgress = (share: number) => void;

export type AllButGames = Omit<PlayerData, "games">;

/** Its message is for the player. */
export class BadData extends Error {}

function checked<T extends v.GenericSchema>(
  schema: T,
  found: unknown,
  complaint: (place: string) => string,
): v.InferOutput<T> {
  const { success, output, issues } = v.safeParse(schema, found, { abortEarly: true });
  if (success) return output;
  throw new BadData(complaint(v.getDotPath(issues[0]) ?? ""));
}

const AllButGames = v.omit(PlayerData, ["games"]);

/** Everything is checked as loading will check it. */
export async function fileOf(rest: AllButGames, games: AsyncIterable<Game>): Promise<Blob> {
  const storedDamagedAt = t().storedDamagedAt;
  const start = JSON.stringify(checked(AllButGames, rest, storedDamagedAt)).slice(0, -1);
  const parts: Blob[] = [];
  for await (const game of games) {
    const whole = checked(Game, game, (place) => storedDamagedAt(`games.${game.id}.${place}`));
    parts.push(new Blob([parts.length ? ",\n" : "\n", JSON.stringify(whole)]));
  }
  return new Blob([start, ',"games":[', ...parts, "]}\n"]);
}

/** Each game waits in a blob, which the browser need not hold in memory. */
const Waiting = v.object({ ...PlayerData.entries, games: v.array(v.blob()) });

async function parsed(file: Blob, onProgress: OnProgress): Promise<unknown> {
  const parser = new JSONParser({ paths: ["$", "$.cheppalle_data", "$.games.*"] });
  let found: unknown;
  parser.onValue = ({ value, key, parent }) => {
    if (key === undefined) found = value;
    else if (key === "cheppalle_data") {
      if (Number(value) > FORMAT) throw new BadData(t().newer);
    } else {
      const game = checked(Game, value, (place) => t().damagedAt(`games.${key}.${place}`));
      Object.assign(parent ?? {}, { [key]: new Blob([JSON.stringify(game)]) });
    }
  };
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (bytes: Uint8Array) => {
    try {
      return decoder.decode(bytes, { stream: true });
    } catch {
      throw new BadData(t().notUtf8);
    }
  };
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    onProgress(start / file.size);
    const piece = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
    parser.write(decode(new Uint8Array(piece)));
  }
  if (!parser.isEnded) parser.end();
  return found;
}

/** Throws `BadData`, unless all of the file is good. */
export async function dataIn(file: Blob, onProgress: OnProgress) {
  // UTF-16 has a zero beside each of these letters.
  const start = (await file.slice(0, PIECE_BYTES).text()).replaceAll("\0", "");
  if (/^\s*\{\s*"cheppalle"\s*:/.test(start)) throw new BadData(t().isRecord);
  if (!start.includes('"cheppalle_data"')) throw new BadData(t().notData);
  const found = await parsed(file, onProgress).catch((error) => {
    throw error instanceof BadData ? error : new BadData(t().cutShort);
  });
  const { games, ...rest } = checked(Waiting, found, t().damagedAt);
  return {
    rest,
    games: games.map((blob) => async (): Promise<Game> => JSON.parse(await blob.text())),
  };
}
