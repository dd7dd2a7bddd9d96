import { parseJson } from "@hubward/core/internal";
import { type Advice, unanswered } from "./errors.ts";
import { errorsIn } from "./explain.ts";
import type { Headers, Reply } from "./reply.ts";
import type { Request } from "./request.ts";

export const SET_A_TOKEN = "Set GITHUB_PERSONAL_ACCESS_TOKEN or run `gh auth login`, then restart.";
const NEEDS_A_TOKEN = `This needs a token. ${SET_A_TOKEN}`;

export const INVALID: Advice = { code: "invalid_arguments", hint: "Correct what the message names and try again." };
export const STALE: Advice = { code: "stale", hint: "It changed since it was read. Read it again first." };
export const TOO_LARGE: Advice = {
  code: "too_large",
  hint: "Ask for a smaller part: fewer items, or one file at a time.",
};

/** The code and next step for an error status that is not a rate limit. */
export function adviseOn(reply: Reply, request: Request, token: string | undefined): Advice {
  const { status, headers } = reply;
  if (status >= 500 || status === 408) return unanswered(request);
  // An oversized file comes as a 403, and an oversized diff as a 406 or 422.
  if (errorsIn(parseJson(reply.body.toString())).some((error) => error.code === "too_large")) return TOO_LARGE;
  switch (status) {
    case 401:
      return { code: "unauthenticated", hint: token ? whyRefused(token) : NEEDS_A_TOKEN };
    case 403:
      return forbidden(headers, token);
    case 404:
      return notFound(headers, token);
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

export function forbidden(headers: Headers, token: string | undefined): Advice {
  const hint = token ? (singleSignOn(headers) ?? missingScope(headers) ?? neededPermissions(headers)) : NEEDS_A_TOKEN;
  return { code: "forbidden", hint: hint ?? "The token or its account may not do this. Ask someone who has access." };
}

export function notFound(headers: Headers, token: string | undefined): Advice {
  const access = token
    ? (singleSignOn(headers) ?? missingScope(headers) ?? "GitHub also says this when the token may not see it.")
    : `Anything private needs a token. ${SET_A_TOKEN}`;
  return { code: "not_found", hint: `Check the names and numbers. ${access}` };
}

function singleSignOn(headers: Headers): string | undefined {
  const url = /^required;\s*url=(\S+)/.exec(headers["x-github-sso"] ?? "")?.[1];
  return url && `The organization uses single sign-on. Ask the user to authorize the token at ${url}`;
}

/** Only classic and OAuth tokens have scopes, and any one of the accepted ones will do. */
function missingScope(headers: Headers): string | undefined {
  if (headers["x-oauth-scopes"] === undefined) return undefined;
  const granted = listIn(headers["x-oauth-scopes"], ",");
  const accepted = listIn(headers["x-accepted-oauth-scopes"], ",");
  if (accepted.length === 0 || accepted.some((scope) => granted.includes(scope))) return undefined;
  return `The token may lack the scope ${accepted.join(" or ")}; it has ${granted.join(", ") || "none"}.`;
}

/** Semicolons separate alternatives, and commas the permissions that are needed together. */
function neededPermissions(headers: Headers): string | undefined {
  const sets = listIn(headers["x-accepted-github-permissions"], ";").map((set) => listIn(set, ",").join(" and "));
  return sets.length > 0
    ? `The token needs access to the repository and the permission ${sets.join(", or ")}.`
    : undefined;
}

function listIn(header: string | undefined, separator: string): string[] {
  return (header ?? "")
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** As in `${GITHUB_TOKEN}`, `$(gh auth token)`, `%GITHUB_TOKEN%`, `{env:GITHUB_TOKEN}` and `<YOUR_TOKEN>`. */
const UNEXPANDED = /^[$%{<]/;

function whyRefused(token: string): string {
  return UNEXPANDED.test(token)
    ? "In the token's place is a variable or placeholder that nothing has expanded. Set that variable where the host starts, or give the token itself."
    : "The token is wrong, expired, revoked or for another host. Replace it.";
}
