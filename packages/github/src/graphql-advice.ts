import { isObject, type JsonObject } from "@hubward/core/internal";
import { forbidden, notFound } from "./access-advice.ts";
import { INVALID, STALE, TOO_LARGE } from "./advice.ts";
import type { Advice } from "./errors.ts";
import { stringIn } from "./explain.ts";
import { isThrottle } from "./rate-limits.ts";
import type { Headers } from "./reply.ts";

export function isGraphQLRateLimit(error: JsonObject): boolean {
  const type = stringIn(error, "type");
  const message = stringIn(error, "message") ?? "";
  return isThrottle(message) || (type === undefined ? /rate limit/i.test(message) : type.startsWith("RATE_LIMIT"));
}

/** The code and next step for a definite refusal; nothing where GitHub itself may have broken down midway. */
export function adviseOnGraphQL(error: JsonObject, headers: Headers, token: string | undefined): Advice | undefined {
  const refusal = { label: [error.path].flat().join("/"), said: stringIn(error, "message") ?? "", headers, token };
  switch (error.type) {
    case "NOT_FOUND":
      return notFound(refusal);
    case "FORBIDDEN":
      return forbidden(refusal);
    case "INSUFFICIENT_SCOPES":
      return { code: "forbidden", hint: "Give the token the scope that the message names." };
    case "STALE_DATA":
      return STALE;
    case "UNPROCESSABLE":
    case "ARGUMENT_LIMIT":
    case "EXCESSIVE_PAGINATION":
    case "INVALID_CURSOR_ARGUMENTS":
    case "MISSING_PAGINATION_BOUNDARIES":
      return INVALID;
    case "MAX_NODE_LIMIT_EXCEEDED":
      return TOO_LARGE;
    default:
      return isObject(error.extensions) ? adviseOnValidation(error.extensions) : undefined;
  }
}

/** What GitHub's schema has no place for, as graphql-ruby names it. Such an operation never starts. */
const NOT_IN_SCHEMA = new Set<unknown>([
  "undefinedField",
  "undefinedType",
  "argumentNotAccepted",
  "variableRequiresValidType",
]);

function adviseOnValidation({ code, problems }: JsonObject): Advice | undefined {
  if (problems !== undefined) return INVALID;
  if (!NOT_IN_SCHEMA.has(code)) return undefined;
  return {
    code: "unavailable",
    hint: "This GitHub lacks the feature, as older Enterprise Servers may. Trying again will not help.",
  };
}
