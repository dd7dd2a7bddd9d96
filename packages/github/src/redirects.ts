import { type Advice, GitHubError, OUTCOME_UNKNOWN } from "./errors.ts";
import { type Host, isApiUrl, isLoopback } from "./host.ts";
import type { Reply } from "./reply.ts";
import type { Request } from "./request.ts";

const MAX_REDIRECTS = 5;

const MISDIRECTED: Advice = {
  code: "unavailable",
  hint: "Check that the host is GitHub's own address, with no sign-in page in front of its API.",
};
const MOVED: Advice = { code: "conflict", hint: "Nothing was written. Read it again, and write to where it is now." };

export function isRedirect({ status }: Reply): boolean {
  return [301, 302, 303, 307, 308].includes(status);
}

/** The same request, aimed where `reply` points, or an error if it must not go there. */
export function follow(host: Host, request: Request, reply: Reply, redirectsSoFar: number): Request {
  const { status, headers } = reply;
  const url = headers.location === undefined ? null : URL.parse(headers.location, request.url.href);
  const refuse = (where: string, advice: Advice): GitHubError => {
    // A 302 or 303 is also how servers acknowledge a write that they have carried out.
    const inDoubt = request.kind === "write" && (status === 302 || status === 303);
    const message = `${request.label} was redirected (${status}) ${where}.`;
    return new GitHubError(status, { message, ...(inDoubt ? OUTCOME_UNKNOWN : advice) });
  };

  if (url === null) throw refuse("to no valid address", MISDIRECTED);
  if (redirectsSoFar >= MAX_REDIRECTS) throw refuse(`more than ${MAX_REDIRECTS} times`, MISDIRECTED);
  if (!isApiUrl(host, url)) {
    if (request.kind === "read" || request.kind === "write")
      throw refuse(`out of the API, to ${url.host}`, MISDIRECTED);
    const isLocal = url.protocol === "http:" && isLoopback(url) && host.rest.startsWith("http:");
    if (url.protocol !== "https:" && !isLocal) throw refuse(`to ${url.host} without https`, MISDIRECTED);
  }
  // Only 307 and 308 ask for the same method and body again.
  if (request.method !== "GET" && status < 307) {
    throw refuse(`to ${url.pathname}`, request.kind === "write" ? MOVED : MISDIRECTED);
  }
  return { ...request, url };
}
