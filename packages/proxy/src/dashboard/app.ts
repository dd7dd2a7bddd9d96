import { Refusal } from "@hubward/changes";
import { Hono, type MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { Records } from "../records/index.ts";
import { guardRoutes } from "./access.ts";
import { dashboardApi } from "./api.ts";
import { decisionsApi } from "./decisions.ts";
import { limitBody } from "./json.ts";
import { marksApi } from "./marks.ts";
import { identify, sessionApi } from "./session.ts";
import type { Undoer } from "./undoer.ts";
import type { Door, Env } from "./viewer.ts";

/** The page's files, by name. `index.html` is the page. */
export type Assets = Record<string, { type: string; text: string }>;

const STATUS = { invalid: 400, unauthenticated: 401, forbidden: 403, not_found: 404, conflict: 409 } as const;
const [SELF, NONE] = [["'self'"], ["'none'"]];

export const pageHeaders: MiddlewareHandler = secureHeaders({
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
});

interface Parts {
  records: Records;
  assets: Assets;
  undoer: Undoer;
  door: Door;
  /** What to tell the page of an error that is no refusal. */
  explain: (error: Error) => string;
}

/** The page and its API under `base`. Whoever serves it must refuse requests from other origins. */
export function dashboardApp(base: string, { records, assets, undoer, door, explain }: Parts): Hono {
  const api = new Hono<Env>()
    .use(limitBody, identify(records, door), guardRoutes)
    .route("/", sessionApi(records, door))
    .route("/", decisionsApi(records, undoer))
    .route("/", marksApi(records))
    .route("/", dashboardApi(records))
    .onError((error, c) =>
      error instanceof Refusal
        ? c.json({ error: error.message }, STATUS[error.kind])
        : c.json({ error: explain(error) }, 500),
    );
  const app = new Hono().route(`${base}/api`, api);
  for (const [name, { type, text }] of Object.entries(assets)) {
    app.get(`${base}/${name === "index.html" ? "" : name}`, (c) =>
      c.body(text, 200, { "content-type": `${type}; charset=utf-8` }),
    );
  }
  return app;
}
