import { resolve } from "node:path";
import { messageOf } from "@hubward/core/internal";
import { type HttpHandle, type HttpOptions, type Opened, serveHttp } from "@hubward/mcp";
import type { PolicyProxy } from "@hubward/proxy";
import type { GatewayDashboard } from "@hubward/proxy/dashboard";
import { storeKind } from "@hubward/store/internal";
import { Hono } from "hono";
import { commandLine, hostEntry } from "../advice.ts";
import { isPortBusy } from "../port.ts";
import type { Serving } from "../serving/serving.ts";
import { print } from "../terminal.ts";
import { type Callers, cannotServe, identify, listHolders } from "./callers.ts";

/** A key may be revoked by another process, so the store is asked. */
const REVOCATION_POLL_MS = 1000;

interface Team extends Callers {
  proxy: PolicyProxy;
  dashboard?: GatewayDashboard;
  serving: Serving;
  /** As `--store` named it. */
  store: string | undefined;
}

/** Serves the proxy over HTTP to callers who have keys, and to people who sign in. */
export async function serveTeam(team: Team, options: Omit<HttpOptions, "open">): Promise<HttpHandle> {
  const { proxy, people, dashboard, serving, log, store } = team;
  async function open(request: Request): Promise<Opened | Response> {
    const caller = await identify(request, team);
    if (caller instanceof Response) return caller;
    try {
      return { caller: caller.name, service: await proxy.serviceFor(caller) };
    } catch (error) {
      return cannotServe(caller, messageOf(error), log);
    }
  }

  const routes = options.routes ?? new Hono();
  if (people) routes.route("/", people.resource.routes);
  if (dashboard) routes.route("/", dashboard.routes);
  const handle = await serveHttp({ ...options, routes, open: serving.wrapOpen(open) }).catch((error: unknown) => {
    throw isPortBusy(error)
      ? new Error(`Port ${options.port} is in use. Choose another in --listen; 0 takes any free one.`)
      : error;
  });
  people?.listensAt(handle.url);
  // A database's URL may hold its password.
  const sameStore = store === undefined ? [] : ["--store", storeKind(store) === "file" ? resolve(store) : "URL"];
  print(`The proxy is serving MCP at ${handle.url}${dashboard ? `\nIts dashboard is at ${dashboard.url}` : ""}

${people ? `People sign in with the entry that this prints for their host:\n\n  ${commandLine("config", "HOST", "--url", people.resource.url)}\n\n` : ""}Give each ${people ? "bot" : "caller"} a key:

  ${commandLine("keys", "add", "NAME", ...sameStore)}

and this entry for their MCP host:

${hostEntry({ type: "http", url: people?.resource.url ?? handle.url, headers: { Authorization: "Bearer THEIR_KEY" } })}

Ctrl+C stops it.`);
  return handle;
}

/** Ends the server of each caller whose key has expired or been revoked. */
export function watchRevocations({ proxy, keys }: Pick<Team, "proxy" | "keys">): { close(): void } {
  const timer = setTimeout(() => {
    // A store that is down is reported by the requests, which it refuses.
    void proxy
      .retain(() => listHolders(keys))
      .catch(() => {})
      .finally(() => timer.refresh());
  }, REVOCATION_POLL_MS);
  return { close: () => clearTimeout(timer) };
}
