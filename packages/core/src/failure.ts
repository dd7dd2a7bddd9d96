/** Why a call failed. Programs branch on these, so a code is never renamed. */
export const FAILURE_CODES = [
  "invalid_arguments",
  "unauthenticated",
  "forbidden",
  "not_found",
  "conflict",
  "stale",
  "rate_limited",
  "unavailable",
  "outcome_unknown",
  "too_large",
  "repo_not_allowed",
  "lockdown",
  "confirmation_required",
  "script_failed",
  "internal",
  // Only the proxy gives these.
  "tool_hidden",
  "tool_blocked",
  "argument_rejected",
  "review_required",
  "review_denied",
  "binding_missing",
  "flow_blocked",
  "result_too_large",
] as const;

export type FailureCode = (typeof FAILURE_CODES)[number];

export interface FailureOptions extends ErrorOptions {
  /** What to do next. */
  hint: string;
  /** Further members of the `error` object that the caller receives. */
  details?: Record<string, unknown>;
}

const BRAND: unique symbol = Symbol.for("hubward.Failure");

/** An expected way for a call to end badly. Its message and hint are written for the caller's next attempt. */
export class Failure extends Error {
  override readonly name: string = "Failure";
  readonly code: FailureCode;
  readonly hint: string;
  readonly details: Record<string, unknown>;

  constructor(code: FailureCode, message: string, { hint, details = {}, ...options }: FailureOptions) {
    super(message, options);
    this.code = code;
    this.hint = hint;
    this.details = details;
  }

  get [BRAND](): true {
    return true;
  }

  /** A user's tool may have its own copy of this class, and throws and catches across the two. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === Failure ? value instanceof Error && BRAND in value : super[Symbol.hasInstance](value);
  }
}

/** A store that is away is no bug: the operator hears the cause, and the caller that it may pass. */
export function storeFailed(error: unknown, log: (line: string) => void): Failure {
  log(`The store failed: ${String(error)}`);
  return new Failure("unavailable", "Hubward could not use its store.", {
    hint: "Call again shortly, and tell the user if it keeps failing. Hubward's log has the cause.",
  });
}
