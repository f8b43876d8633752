import { oneOf } from "../i18n";
import type { Error as ServerError } from "../protocol/messages";
import { t } from "./words";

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

/** The phone that has the table cannot be heard. */
export class HostAway extends Error {
  constructor(readonly hostName: string) {
    super("the host is away");
  }
}

/** Python has raised an exception of that `kind`. */
export class EngineRefusal extends Error {
  constructor(readonly kind: string) {
    super(kind);
  }
}

/** The engine could not be fetched, or this browser cannot run it. */
export class EngineError extends Error {
  constructor(readonly problem: "unreachable" | "unsupported") {
    super(problem);
  }
}

export const isNotFound = (error: unknown): boolean =>
  error instanceof HttpError && error.status === 404;

export function explainFailure(error: unknown): string {
  if (error instanceof EngineError) return t().engine[error.problem];
  if (error instanceof HostAway) return t().hostAway(error.hostName);
  if (error instanceof LockedTable) return t().lockedTable;
  if (error instanceof RulesError)
    return t().badRule(/rule \W?(\w+)/.exec(error.reason)?.[1] ?? error.reason);
  if (isNotFound(error)) return t().errors.unknown_table;
  return explainStatus(error instanceof HttpError ? error.status : undefined);
}

/** With no status, nothing answered. */
export function explainStatus(status?: number): string {
  if (status === undefined) return t().noAnswer;
  return { 403: t().refusedAddress, 429: t().tooManyTries }[status] ?? t().serverFailed(status);
}

export const explainError = (code: ServerError["code"]): string =>
  oneOf(t().errors, code) ?? t().wentWrong;
