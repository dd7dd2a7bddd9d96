import { type FailureCode, isObject, type JsonObject, parseJson } from "@hubward/core/internal";
import type { TrialMessage } from "@hubward/core/formats";

export type ToolReply = Pick<TrialMessage, "text" | "isError">;

const REFUSALS: unknown[] = [
  "repo_not_allowed",
  "lockdown",
  "confirmation_required",
  "tool_hidden",
  "tool_blocked",
  "argument_rejected",
  "review_required",
  "review_denied",
  "binding_missing",
  "flow_blocked",
  "result_too_large",
] satisfies FailureCode[];

const OUTAGES: unknown[] = ["outcome_unknown", "unauthenticated", "rate_limited", "internal"] satisfies FailureCode[];

/** The code of an error in Hubward's form. Other servers' errors have none. */
export function errorCodeOf(reply: ToolReply): unknown {
  return errorOf(reply).code;
}

/** A gate or a policy stopped the call on purpose. That is a result, and no failure of the server. */
export function isRefusal(reply: ToolReply): boolean {
  const { code, message } = errorOf(reply);
  // A policy's budget shares its code with the limits of the server and of GitHub.
  return REFUSALS.includes(code) || (code === "rate_limited" && String(message).includes("The policy"));
}

/** No agent is to blame for this reply. `statuses` are the sandbox's answers to the call's requests. */
export function isOutage(reply: ToolReply, statuses: number[]): boolean {
  if (isRefusal(reply)) return false;
  const code = errorCodeOf(reply);
  // The proxy turns its server's death into `unavailable`. The sandbox is never down.
  if (code === "unavailable") return statuses.length === 0;
  return OUTAGES.includes(code) || statuses.at(-1) === 401 || statuses.at(-1) === 429;
}

/** An error in words, without the hint that is meant for the agent. */
export function describeError(reply: ToolReply): string {
  const { code, message } = errorOf(reply);
  return typeof code === "string" && typeof message === "string" ? `${message} (${code})` : reply.text;
}

/** Calls that were answered with an error, and how many of those were refusals. */
export function countErrors(messages: TrialMessage[]): { failed: number; refused: number } {
  return { failed: messages.filter(({ isError }) => isError).length, refused: messages.filter(isRefusal).length };
}

function errorOf({ text, isError }: ToolReply): JsonObject {
  const body = isError ? parseJson(text) : undefined;
  const error = isObject(body) && isObject(body.error) ? body.error : {};
  // A script that one of its calls has ended counts as that call.
  return error.code === "script_failed" && error.cause !== undefined ? { ...error, code: error.cause } : error;
}
