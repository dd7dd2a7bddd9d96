import { httpRefusal } from "@hubward/mcp/internal";
import type { ProxyCaller, Records } from "@hubward/proxy";
import { IssuerAway, Refusal } from "@hubward/proxy/identity";
import type { Key } from "@hubward/proxy/records";
import type { Log } from "../log.ts";
import type { People } from "./people.ts";

export interface Callers {
  keys: Records["keys"];
  /** Without it, only keys are taken. */
  people?: People;
  log: Log;
}

const SEND_A_KEY = "Send a caller's key in the header `Authorization: Bearer KEY`";

/** Who has made a request, or its refusal. What they have shown ends here: no server is given any of it. */
export async function identify({ headers }: Request, callers: Callers): Promise<ProxyCaller | Response> {
  const { people, log } = callers;
  const secret = headers.get("authorization")?.replace(/^bearer(?:\s+|$)/i, "") ?? "";
  const unauthenticated = (message: string): Response =>
    httpRefusal(401, message, {
      "WWW-Authenticate": people?.resource.challenge({ hasToken: secret !== "" }) ?? "Bearer",
    });
  try {
    // A JWT's header is JSON, whose base64 begins so.
    if (people && secret.startsWith("ey")) return await people.resource.authenticate(secret);
    const key = await callers.keys.authenticate(secret, "caller");
    if (key) return holderOf(key, log);
    return unauthenticated(people ? `${SEND_A_KEY}, or sign in for an access token that is a JWT` : SEND_A_KEY);
  } catch (error) {
    if (error instanceof Refusal)
      return error.kind === "unauthenticated" ? unauthenticated(error.message) : httpRefusal(403, error.message);
    // After a 401 a host would drop a good token, and have its user sign in again.
    const what = error instanceof IssuerAway ? "its issuer" : "its store";
    log.write(`A caller could not be checked at ${what}: ${String(error)}`);
    return httpRefusal(503, `The proxy cannot reach ${what}. Its error output has the cause`, { "Retry-After": "5" });
  }
}

function holderOf(key: Key, log: Log): ProxyCaller | Response {
  const caller = callerOf(key);
  // The proxy's own credential may reach further than the caller's.
  const isLacking = key.credential_variable && !caller.credential;
  return isLacking ? cannotServe(caller, `$${key.credential_variable} is not set.`, log) : caller;
}

export function cannotServe({ name }: ProxyCaller, cause: string, log: Log): Response {
  log.write(`${name} cannot be served: ${cause}`);
  return httpRefusal(503, "The proxy cannot reach its server for you. Its error output has the cause");
}

/** The callers whose keys are good now. An operator is one while they undo. */
export async function listHolders(keys: Records["keys"]): Promise<ProxyCaller[]> {
  return (await keys.list()).filter(({ role, expired }) => role !== "reviewer" && !expired).map(callerOf);
}

function callerOf({ name, groups, servers, credential_variable: variable }: Key): ProxyCaller {
  return { name, groups, servers, credential: variable && process.env[variable]?.trim() };
}
