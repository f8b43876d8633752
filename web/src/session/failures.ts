import { t } from "../i18n";

export class HttpError extends Error {
  constructor(readonly status: number) {
    super(`HTTP ${status}`);
  }
}

/** A server or the engine has refused the house rules. Its `reason` names the rule. */
export class RulesError extends HttpError {
  constructor(readonly reason = "") {
    super(400);
  }
}

export class LockedTable extends Error {}

/** The engine could not be fetched, or this browser cannot run it. */
export class EngineError extends Error {
  constructor(readonly problem: "unreachable" | "unsupported") {
    super(problem);
  }
}

export const isNotFound = (error: unknown): boolean =>
  error instanceof HttpError && error.status === 404;

export function explainFailure(error: unknown): string {
  if (error instanceof EngineError) return t().offline[error.problem];
  if (error instanceof LockedTable) return t().trouble.locked;
  if (error instanceof RulesError)
    return t().trouble.rules(/rule \W?(\w+)/.exec(error.reason)?.[1] ?? error.reason);
  if (isNotFound(error)) return t().errors.unknown_table ?? "";
  return explainStatus(error instanceof HttpError ? error.status : undefined);
}

/** With no status, nothing answered. */
export function explainStatus(status?: number): string {
  const words = t().trouble;
  if (status === undefined) return words.network;
  return { 403: words.refused, 429: words.busy }[status] ?? words.serverFailed(status);
}
