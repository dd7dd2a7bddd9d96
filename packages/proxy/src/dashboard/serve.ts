import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Refusal } from "@hubward/changes";
import { messageOf } from "@hubward/core/internal";
import { Hono, type MiddlewareHandler } from "hono";
import type { Records } from "../records/index.ts";
import { type Assets, dashboardApp, pageHeaders } from "./app.ts";
import { type OpenServer, Undoer } from "./undoer.ts";
import { ACTIONS, type Door, rolesOf } from "./viewer.ts";

export interface DashboardHandle {
  /** Holds the secret. */
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Serves the page and its API on loopback, under a path that is new each time and cannot be guessed. */
export async function serveDashboard({
  records,
  assets,
  port = 0,
  atTerminal = false,
  openServer,
}: {
  records: Records;
  assets: Assets;
  port?: number;
  /** The address is shown on a terminal, so whoever has it may approve as the person there could. */
  atTerminal?: boolean;
  /** Without it, nothing can be undone from the page. */
  openServer?: OpenServer;
}): Promise<DashboardHandle> {
  const secret = randomBytes(24).toString("base64url");
  const undoer = new Undoer(records.changes, openServer);
  const door = loopbackDoor(records, atTerminal, `/${secret}/`);
  const app = new Hono()
    .use(pageHeaders, guard(secret))
    .get(`/${secret}`, (c) => c.redirect(`/${secret}/`))
    .route("/", dashboardApp(`/${secret}`, { records, assets, undoer, door, explain: messageOf }));

  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((incoming, outgoing) => void listener(incoming, outgoing));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : port}/${secret}/`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await Promise.all([closed, undoer.stop()]);
    },
  };
}

/** Whoever has the address may look. Deciding takes what it takes in a terminal, and so does undoing. */
function loopbackDoor({ keys }: Records, atTerminal: boolean, path: string): Door {
  return {
    // Cookies know no ports, so only the secret path keeps this one from other servers on the machine.
    cookie: { path, isSecure: false },
    hasOidc: false,
    async admit(person) {
      if (person?.role)
        return { name: person.name, groups: person.groups, roles: rolesOf(person.role), may: [...ACTIONS] };
      let name: string | undefined;
      try {
        name = await keys.reviewer(undefined);
        await keys.approver(undefined, { atTerminal });
        return { name, groups: [], roles: rolesOf("operator"), may: [...ACTIONS] };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const [roles, limit] = [rolesOf(name === undefined ? undefined : "operator"), error.message];
        return { name, groups: [], roles, may: name === undefined ? ["see"] : ["see", "deny"], limit };
      }
    },
  };
}

/** `Host` stops a name that was rebound to loopback, and `Origin` every other page, even one on another local port. */
function guard(secret: string): MiddlewareHandler {
  // Comparing hashes keeps the time taken from saying how much of a guess was right.
  const expected = hash("sha256", secret);
  return async (c, next) => {
    const { host = "", origin = `http://${host}` } = c.req.header();
    c.header("cache-control", "no-store");
    if (!LOOPBACK.test(host) || origin !== `http://${host}`)
      return c.text("The dashboard answers only its own page.", 403);
    if (hash("sha256", c.req.path.split("/")[1] ?? "") !== expected) {
      return c.text("Open the whole address that Hubward printed. It changes at every start.", 403);
    }
    return next();
  };
}
