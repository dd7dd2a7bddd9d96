import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono, type MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { Records } from "../records/index.ts";
import { dashboardApi } from "./api.ts";
import { type OpenServer, Undoer } from "./undoer.ts";

/** The page's files, by name. `index.html` is the page. */
export type Assets = Record<string, { type: string; text: string }>;

export interface DashboardHandle {
  /** Holds the secret. */
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const [SELF, NONE] = [["'self'"], ["'none'"]];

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
  const app = new Hono()
    .use(
      secureHeaders({
        strictTransportSecurity: false,
        contentSecurityPolicy: {
          defaultSrc: NONE,
          scriptSrc: SELF,
          styleSrc: SELF,
          imgSrc: SELF,
          connectSrc: SELF,
          baseUri: NONE,
          formAction: NONE,
          frameAncestors: NONE,
        },
      }),
      guard(secret),
    )
    .route("/:secret/api", dashboardApi(records, undoer, atTerminal))
    .get("/:secret", (c) => c.redirect(`/${secret}/`));
  for (const [name, { type, text }] of Object.entries(assets)) {
    app.get(`/:secret/${name === "index.html" ? "" : name}`, (c) =>
      c.body(text, 200, { "content-type": `${type}; charset=utf-8` }),
    );
  }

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
