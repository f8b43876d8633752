import type { Listing, Rules } from "../../protocol/messages";
import { HttpError } from "../failures";
import type { TableSource } from "../source";

const PATIENCE_MS = 8000;

export const tablePath = (code: string): string => `/api/tables/${encodeURIComponent(code)}`;

async function request(path: string, options: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new HttpError(response.status);
  return response;
}

async function post<Answer>(path: string, body: object): Promise<Answer> {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

export async function createTable(rules: Partial<Rules> = {}): Promise<string> {
  return (await post<{ code: string }>("/api/tables", { rules })).code;
}

export async function listedTables(): Promise<Listing[]> {
  return (await (await request("/api/tables")).json()).tables;
}

export function serverSource(code: string): TableSource {
  const path = tablePath(code);
  return {
    info: async () => (await request(path)).json(),
    record: async (match) => (await request(`${path}/record?match=${match}`)).text(),
    standings: async () => (await request(`${path}/standings`)).json(),
    deviceQr: async (body) => {
      const picture = await (await request(`${path}/qr.svg`, { method: "POST", body })).text();
      return `data:image/svg+xml,${encodeURIComponent(picture)}`;
    },
    hosting: (change) => post("/api/hosting", change),
    urls: { qr: `${path}/qr.svg`, record: `${path}/record`, standings: `${path}/standings.csv` },
  };
}
