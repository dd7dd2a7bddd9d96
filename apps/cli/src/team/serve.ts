import { resolve } from "node:path";
import { messageOf } from "@hubward/core/internal";
import { type HttpHandle, type HttpOptions, type Opened, serveHttp } from "@hubward/mcp";
import { httpRefusal } from "@hubward/mcp/internal";
import type { PolicyProxy, ProxyCaller, Records } from "@hubward/proxy";
import type { Key } from "@hubward/proxy/records";
import { storeKind } from "@hubward/store/internal";
import { commandLine, hostEntry } from "../advice.ts";
import type { Log } from "../log.ts";
import { isPortBusy } from "../port.ts";
import type { Serving } from "../serving/serving.ts";
import { print } from "../terminal.ts";

/** A key may be revoked by another process, so the store is asked. */
const REVOCATION_POLL_MS = 1000;

interface Team {
  proxy: PolicyProxy;
  keys: Records["keys"];
  serving: Serving;
  log: Log;
  /** As `--store` named it. */
  store: string | undefined;
}

/** Serves the proxy over HTTP to callers who have keys. */
export async function serveTeam(
  { proxy, keys, serving, log, store }: Team,
  options: Omit<HttpOptions, "open">,
): Promise<HttpHandle> {
  async function open({ headers }: Request): Promise<Opened | Response> {
    const secret = headers.get("authorization")?.replace(/^bearer\s+/i, "") ?? "";
    const key = await keys.authenticate(secret, "caller").catch((error: unknown) => {
      log.write(`A key could not be checked: ${String(error)}`);
      return httpRefusal(503, "The proxy cannot reach its store. Its error output has the cause");
    });
    if (key instanceof Response) return key;
    if (!key)
      return httpRefusal(401, "Send a caller's key in the header `Authorization: Bearer KEY`", {
        "WWW-Authenticate": "Bearer",
      });
    const { name, credential } = callerOf(key);
    try {
      // The proxy's own credential may reach further than the caller's.
      if (key.credential_variable && !credential) throw new Error(`$${key.credential_variable} is not set.`);
      return { caller: name, service: await proxy.serviceFor({ name, credential }) };
    } catch (error) {
      log.write(`${name} cannot be served: ${messageOf(error)}`);
      return httpRefusal(503, "The proxy cannot reach its server for you. Its error output has the cause");
    }
  }

  const handle = await serveHttp({ ...options, open: serving.wrapOpen(open) }).catch((error: unknown) => {
    throw isPortBusy(error)
      ? new Error(`Port ${options.port} is in use. Choose another in --listen; 0 takes any free one.`)
      : error;
  });
  // A database's URL may hold its password.
  const sameStore = store === undefined ? [] : ["--store", storeKind(store) === "file" ? resolve(store) : "URL"];
  print(`The proxy is serving MCP at ${handle.url}

Give each caller a key:

  ${commandLine("keys", "add", "NAME", ...sameStore)}

and this entry for their MCP host:

${hostEntry({ type: "http", url: handle.url, headers: { Authorization: "Bearer THEIR_KEY" } })}

Ctrl+C stops it.`);
  return handle;
}

/** Ends the server of each caller whose key has been revoked. */
export function watchRevocations({ proxy, keys }: Pick<Team, "proxy" | "keys">): { close(): void } {
  const listCallers = async (): Promise<ProxyCaller[]> =>
    (await keys.list()).filter(({ role }) => role === "caller").map(callerOf);
  const timer = setTimeout(() => {
    // A store that is down is reported by the requests, which it refuses.
    void proxy
      .retain(listCallers)
      .catch(() => {})
      .finally(() => timer.refresh());
  }, REVOCATION_POLL_MS);
  return { close: () => clearTimeout(timer) };
}

function callerOf({ name, credential_variable: variable }: Key): ProxyCaller {
  return { name, credential: variable && process.env[variable]?.trim() };
}
