import { Failure, type FailureCode, truncate } from "@hubward/core/internal";
import type { Request } from "./request.ts";

/** GitHub answered, but not with what was asked for. `status` is 200 for most GraphQL errors. */
export class GitHubError extends Failure {
  override readonly name: string = "GitHubError";
  readonly status: number;

  constructor(status: number, { code, message, hint }: Diagnosis, details?: Failure["details"]) {
    super(code, message, { hint, details });
    this.status = status;
  }
}

export interface Diagnosis {
  code: FailureCode;
  message: string;
  hint: string;
}

export type Advice = Omit<Diagnosis, "message">;

export const OUTCOME_UNKNOWN: Advice = {
  code: "outcome_unknown",
  hint: "The write may have happened. Read the current state before sending it again.",
};

/** For a request that went out and got no usable answer. */
export function unanswered(
  { kind }: Request,
  hint = "Try again shortly; if it persists, ask for less at once.",
): Advice {
  return kind === "write" ? OUTCOME_UNKNOWN : { code: "unavailable", hint };
}

const MAX_QUOTE = 1000;
/** Anything shorter is no real token, and removing it would mangle ordinary words. */
const MIN_TOKEN = 12;

/** Text from the other side, fit for a message: one bounded line, with no token and no URL's signature. */
export function quote(text: string, token: string | undefined): string {
  const safe = token !== undefined && token.length >= MIN_TOKEN ? text.replaceAll(token, "[token]") : text;
  const line = safe
    .slice(0, 4 * MAX_QUOTE)
    .replaceAll(/(https?:\/\/[^\s?]*)\?\S+/gi, "$1")
    .replaceAll(/\s+/g, " ")
    .trim();
  return line.length > MAX_QUOTE ? `${truncate(line, MAX_QUOTE)}…` : line;
}
