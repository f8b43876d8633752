import { t } from "../i18n";

export class HttpError extends Error {
  constructor(readonly status: number) {
    super(`HTTP ${status}`);
  }
}

export const isNotFound = (error: unknown): boolean =>
  error instanceof HttpError && error.status === 404;

export function explainFailure(error: unknown): string {
  if (isNotFound(error)) return t().errors.unknown_table ?? "";
  return explainStatus(error instanceof HttpError ? error.status : undefined);
}

/** With no status, nothing answered. */
export function explainStatus(status?: number): string {
  const words = t().trouble;
  if (status === undefined) return words.network;
  return { 403: words.refused, 429: words.busy }[status] ?? words.serverFailed(status);
}
