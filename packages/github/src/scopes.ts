import type { IncomingMessage } from "node:http";
import { restRequest } from "./request.ts";
import { Session, type Shared } from "./session.ts";

const HEADER = "x-oauth-scopes";
const TIMEOUT_MS = 10_000;

/** The scopes that GitHub names for `token`, if it names any. */
export async function scopesOf(
  shared: Shared,
  token: string,
  { proxied }: { proxied: boolean },
): Promise<string[] | undefined> {
  const { headers } = proxied
    ? await new Session(shared, { token }, { mayWrite: false }).send(restRequest(shared.host, "GET /", {}))
    : await askDirectly(shared, token);
  return headers[HEADER]
    ?.toString()
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** A host waits for this as it starts, and loading the connection pool would add half again to that wait. */
async function askDirectly({ host, userAgent }: Shared, token: string): Promise<IncomingMessage> {
  const { request } = await (host.rest.startsWith("https:") ? import("node:https") : import("node:http"));
  const headers = { authorization: `Bearer ${token}`, "user-agent": userAgent };
  const options = { method: "HEAD", headers, agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) };
  return new Promise((resolve, reject) => {
    request(`${host.rest}/`, options, (reply) => resolve(reply.resume()))
      .on("error", reject)
      .end();
  });
}
