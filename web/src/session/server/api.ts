import type { Listing, Rules } from "../../protocol/messages";
import { handsIn } from "../../rules/record/hand";
import { HttpError } from "../failures";
import type { Access, TableSource } from "../source";

const PATIENCE_MS = 8000;

export const tablePath = (code: string): string => `/api/tables/${encodeURIComponent(code)}`;

async function request(path: string, options: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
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

async function fileAt(path: string): Promise<File> {
  const response = await download(path);
  const name = /filename="(.+?)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const content = await response.blob();
  return new File([content], name ?? "cheppalle", content);
}

async function post<Answer>(path: string, body: object): Promise<Answer> {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/** With the standard rules, if this server does not know those. */
export async function createTable(
  rules: Partial<Rules>,
  deal?: string,
  deal_from?: number,
): Promise<string> {
  const create = async (body: object) => (await post<{ code: string }>("/api/tables", body)).code;
  return create({ rules, deal, deal_from }).catch((error) => {
    if (error instanceof HttpError && error.status === 400) return create({ deal, deal_from });
    throw error;
  });
}

export async function listedTables(): Promise<Listing[]> {
  return (await (await request("/api/tables")).json()).tables;
}

/** Heavy work, for a page that has no engine. With a `body`, it is about that file. */
export async function askServer(path: string, body?: Blob): Promise<string> {
  return (await download(`/api/${path}`, body && { method: "POST", body })).text();
}

export function serverSource(code: string): TableSource {
  const path = tablePath(code);
  return {
    hands: async (match) => handsIn(await (await download(`${path}/steps?match=${match}`)).text()),
    review: async (match, hand, seat, withPar) =>
      (
        await download(
          `${path}/review?match=${match}&hand=${hand + 1}&seat=${seat}&par=${+withPar}`,
        )
      ).json(),
    standings: async () => (await download(`${path}/standings`)).json(),
    recordFile: (match) => fileAt(`${path}/record?match=${match}`),
    standingsFile: () => fileAt(`${path}/standings.csv`),
  };
}

export function accessTo(code: string): Access {
  const path = tablePath(code);
  return {
    info: async () => (await request(path)).json(),
    qr: `${path}/qr.svg`,
    deviceQr: async (body) => {
      const picture = await (await request(`${path}/qr.svg`, { method: "POST", body })).text();
      return `data:image/svg+xml,${encodeURIComponent(picture)}`;
    },
    hosting: (change) => post("/api/hosting", change),
  };
}
