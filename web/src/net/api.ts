import type { Rules, TableInfo } from "./protocol";

const PATIENCE_MS = 8000;

export class HttpError extends Error {
  constructor(readonly status: number) {
    super(`HTTP ${status}`);
  }
}

export const tablePath = (code: string): string => `/api/tables/${encodeURIComponent(code)}`;

export function socketUrl(code: string): string {
  return `${location.origin.replace(/^http/, "ws")}${tablePath(code)}/socket`;
}

export async function request(path: string, options: RequestInit = {}): Promise<Response> {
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

export async function tableInfo(code: string): Promise<TableInfo> {
  return (await request(tablePath(code))).json();
}

/** The code in whatever was typed or pasted: any case, spaces, dashes, or the whole link. */
export function tidyCode(typed: string): string {
  const inLink = /\/t\/([^/?#\s]+)/i.exec(typed)?.[1];
  return (inLink ?? typed).replace(/[^a-z0-9]/gi, "").toUpperCase();
}
