import { anyToken } from "../../device/seats";
import type { HostingState, Listing, Rules, StoredTables } from "../../protocol/messages";
import { handsIn } from "../../rules/record/hand";
import { HttpError, LockedTable, RulesError } from "../failures";
import type { Access, Source } from "../source";

const PATIENCE_MS = 8000;

export const tablePath = (code: string): string => `/api/tables/${encodeURIComponent(code)}`;

async function request(path: string, options: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.status === 400 && path === "/api/tables")
    throw new RulesError((await response.json()).error);
  if (!response.ok) throw new HttpError(response.status);
  return response;
}

/** A long match takes a while to build, and a busy server says when to ask again. */
async function download(path: string, options: RequestInit = {}, tries = 3): Promise<Response> {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(10 * PATIENCE_MS) });
  const seconds = Number(response.headers.get("Retry-After"));
  if (response.ok) return response;
  if (!seconds || tries === 1) throw new HttpError(response.status);
  await new Promise((done) => setTimeout(done, 1000 * Math.min(seconds, 10)));
  return download(path, options, tries - 1);
}

async function fileIn(response: Response): Promise<File> {
  const name = /filename="(.+?)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const content = await response.blob();
  return new File([content], name ?? "cheppalle", content);
}

function send(method: string, path: string, body: object): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method, headers, body: JSON.stringify(body) });
}

const post = async <Answer>(path: string, body: object): Promise<Answer> =>
  (await send("POST", path, body)).json();

export async function createTable(
  rules: Partial<Rules>,
  deal?: string,
  deal_from?: number,
): Promise<string> {
  return (await post<{ code: string }>("/api/tables", { rules, deal, deal_from })).code;
}

export interface HostingChange {
  share?: boolean;
  address?: string;
}

/** How friends reach the server, which its operator may change. */
export const changeHosting = (change: HostingChange & { key: string }): Promise<HostingState> =>
  post("/api/hosting", change);

export const storedTables = (key: string, offset: number): Promise<StoredTables> =>
  post("/api/hosting/tables", { key, offset });

export async function listedTables(): Promise<Listing[]> {
  return (await (await request("/api/tables")).json()).tables;
}

/** Heavy work, for a page that has no engine. With a `body`, it is about that file. */
export async function askServer(path: string, body?: Blob): Promise<string> {
  return (await download(`/api/${path}`, body && { method: "POST", body })).text();
}

export function serverSource(code: string): Source {
  const read = async (route: string) => {
    const token = anyToken(code) ?? (await accessTo(code).keptToken());
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    return download(`${tablePath(code)}/${route}`, { headers }).catch((error) => {
      throw error.status === 403 ? new LockedTable() : error;
    });
  };
  return {
    hands: async (match) => handsIn(await (await read(`steps?match=${match}`)).text()),
    review: async (match, hand, seat, withPar) =>
      (await read(`review?match=${match}&hand=${hand + 1}&seat=${seat}&par=${+withPar}`)).json(),
    standings: async () => (await read("standings")).json(),
    recordFile: (match) => read(`record?match=${match}`).then(fileIn),
    standingsFile: () => read("standings.csv").then(fileIn),
  };
}

export function accessTo(code: string): Access {
  const path = tablePath(code);
  return {
    info: async () => (await request(path)).json(),
    // The link is in the address only so that a new link fetches a new picture.
    qr: (link) => `${path}/qr.svg?${encodeURIComponent(link)}`,
    deviceQr: async (_link, body) => {
      const picture = await (await request(`${path}/qr.svg`, { method: "POST", body })).text();
      return `data:image/svg+xml,${encodeURIComponent(picture)}`;
    },
    keptToken: async () => (await (await request(`${path}/token`)).json()).token,
    keepToken: (token) => send("PUT", `${path}/token`, { token }),
  };
}
