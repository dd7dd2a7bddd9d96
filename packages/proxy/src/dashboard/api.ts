import { Refusal } from "@hubward/changes";
import { isObject, type JsonObject, stringifyJson } from "@hubward/core/internal";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { type ProxyStatus, type Records, reportApproval, type Result, RESULTS } from "../records/index.ts";
import { type Review, reviewLister } from "./reviews.ts";
import type { Undoer } from "./undoer.ts";

const MAX_ROWS = 1000;
const STATUS = { invalid: 400, unauthenticated: 401, forbidden: 403, not_found: 404, conflict: 409 } as const;

/** What the page asks for every second. */
export interface Overview {
  reviews: Review[];
  proxies: ProxyStatus[];
  /** The log's length, which says when activity is worth fetching again. */
  lines: number;
  /** What activity can be filtered by. */
  results: readonly Result[];
}

export function dashboardApi(records: Records, undoer: Undoer, atTerminal: boolean): Hono {
  const { activity, approvals, audit, changes, keys, statuses } = records;
  const listReviews = reviewLister(approvals);

  function identify(c: Context, verdict: "approved" | "denied"): Promise<string> {
    const secret = c.req.header("authorization")?.replace(/^Bearer /i, "");
    return verdict === "approved" ? keys.approver(secret, { atTerminal }) : keys.reviewer(secret);
  }

  return (
    new Hono()
      .use(bodyLimit({ maxSize: 2 ** 16, onError: (c) => c.json({ error: "The reason is over 64 KiB." }, 413) }))
      .get("/overview", async (c) => {
        const [reviews, proxies, lines] = await Promise.all([listReviews(), statuses.list(), audit.length()]);
        return exactJson(c, { reviews, proxies, lines, results: RESULTS } satisfies Overview);
      })
      .get("/reviewer", async (c) => c.json({ name: await identify(c, "approved") }))
      .get("/activity", async (c) => {
        const { limit, caller, tool, result, search } = c.req.query();
        const rows = Math.min(Number(limit) || 100, MAX_ROWS);
        return exactJson(c, await activity.find({ caller, tool, result, search }, rows, c.req.raw.signal));
      })
      .get("/approvals/:id", async (c) => exactJson(c, reportApproval(await approvals.require(c.req.param("id")))))
      .post("/approvals/:id", async (c) => {
        const { verdict, reason = "", struck = [] } = await readBody(c);
        if ((verdict !== "approved" && verdict !== "denied") || typeof reason !== "string" || !Array.isArray(struck)) {
          throw new Refusal("invalid", 'Send {"verdict": "approved" or "denied", "reason": TEXT, "struck": [STEP]}.');
        }
        const [id, reviewer] = [c.req.param("id"), await identify(c, verdict)];
        const decided = await approvals.decide(id, verdict, reviewer, reason.trim() || undefined, struck.map(String));
        return exactJson(c, reportApproval(decided));
      })
      .get("/changes", async (c) => {
        const { before, limit } = c.req.query();
        return exactJson(c, await changes.list({ before, limit: Math.min(Number(limit) || 100, MAX_ROWS) }));
      })
      .get("/changes/:id", async (c) => {
        const change = await changes.get(c.req.param("id"));
        if (!change) throw new Refusal("not_found", `The journal has no change set ${c.req.param("id")}.`);
        return exactJson(c, change);
      })
      // Even a preview reads GitHub with the operator's token, so it takes the same proof.
      .post("/changes/:id/undo-preview", async (c) =>
        exactJson(c, await undoer.preview(c.req.param("id"), await identify(c, "approved"))),
      )
      .post("/undos/:id", async (c) => {
        const { digest } = await readBody(c);
        if (typeof digest !== "string") throw new Refusal("invalid", 'Send {"digest": that of the preview}.');
        await undoer.confirm(c.req.param("id"), digest, await identify(c, "approved"));
        return c.json({});
      })
      .onError((error, c) => c.json({ error: error.message }, error instanceof Refusal ? STATUS[error.kind] : 500))
  );
}

async function readBody(c: Context): Promise<JsonObject> {
  const body: unknown = await c.req.json().catch(() => undefined);
  return isObject(body) ? body : {};
}

/** A call's arguments may hold a `bigint`. */
function exactJson(c: Context, value: unknown): Response {
  return c.body(stringifyJson(value), 200, { "content-type": "application/json" });
}
