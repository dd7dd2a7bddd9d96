import { parseJson } from "@hubward/core/internal";
import { forbidden, NEEDS_A_TOKEN, notFound } from "./access-advice.ts";
import { type Advice, unanswered } from "./errors.ts";
import { errorsIn } from "./explain.ts";
import type { Reply } from "./reply.ts";
import type { Request } from "./request.ts";

export const INVALID: Advice = { code: "invalid_arguments", hint: "Correct what the message names and try again." };
export const STALE: Advice = { code: "stale", hint: "It changed since it was read. Read it again first." };
export const TOO_LARGE: Advice = {
  code: "too_large",
  hint: "Ask for a smaller part: fewer items, or one file at a time.",
};

/** The code and next step for an error status that is not a rate limit. */
export function adviseOn(reply: Reply, request: Request, token: string | undefined, said: string): Advice {
  const { status, headers } = reply;
  if (status >= 500 || status === 408) return unanswered(request);
  // An oversized file comes as a 403, and an oversized diff as a 406 or 422.
  if (errorsIn(parseJson(reply.body.toString())).some((error) => error.code === "too_large")) return TOO_LARGE;
  switch (status) {
    case 401:
      return { code: "unauthenticated", hint: token ? whyRefused(token) : NEEDS_A_TOKEN };
    case 403:
      return forbidden({ label: request.label, said, headers, token });
    case 404:
      return notFound({ label: request.label, said, headers, token });
    case 405:
    case 409:
      return { code: "conflict", hint: "Its current state does not allow this. Read it again to see why." };
    case 406:
    case 413:
      return TOO_LARGE;
    case 410:
      return { code: "not_found", hint: "It was deleted, has expired, or the feature is switched off there." };
    case 412:
      return STALE;
    case 451:
      return { code: "forbidden", hint: "GitHub blocks this for legal reasons; no token changes that." };
    default:
      return INVALID;
  }
}

/** As in `${GITHUB_TOKEN}`, `$(gh auth token)`, `%GITHUB_TOKEN%`, `{env:GITHUB_TOKEN}` and `<YOUR_TOKEN>`. */
const UNEXPANDED = /^[$%{<]/;

function whyRefused(token: string): string {
  return UNEXPANDED.test(token)
    ? "In the token's place is a variable or placeholder that nothing has expanded. Set that variable where the host starts, or give the token itself."
    : "The token is wrong, expired, revoked or for another host. Replace it.";
}
