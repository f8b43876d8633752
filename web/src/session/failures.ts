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
  const isBusy = error instanceof HttpError && error.status === 429;
  return isBusy ? t().trouble.busy : t().trouble.network;
}
