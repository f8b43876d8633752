import type { Rules } from "../../protocol/messages";
import { HttpError } from "../failures";
import type { TableSource } from "../source";

const PATIENCE_MS = 8000;

const tablePath = (code: string): string => `/api/tables/${encodeURIComponent(code)}`;

export function socketUrl(code: string): string {
  return `${location.origin.replace(/^http/, "ws")}${tablePath(code)}/socket`;
}

async function request(path: string, options: RequestInit = {}): Promise<Response> {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new HttpError(response.status);
  return response;
}

export async function createTable(rules: Partial<Rules> = {}): Promise<string> {
  const response = await request("/api/tables", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ rules }),
  });
  return (await response.json()).code;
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
    urls: { qr: `${path}/qr.svg`, record: `${path}/record`, standings: `${path}/standings.csv` },
  };
}
