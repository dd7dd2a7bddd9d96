import { type ApprovalSummary, Refusal } from "@hubward/changes";
import { isObject } from "@hubward/core/internal";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { type ProxyStatus, recentActivity, type Records } from "../records/index.ts";

/** A filter looks no further back than this, so that typing one stays quick. `hubward audit` has no such bound. */
const DEPTH = 20_000;
const MAX_ROWS = 1000;
const STATUS = { invalid: 400, unauthenticated: 401, forbidden: 403, not_found: 404, conflict: 409 } as const;

export type Review = ApprovalSummary;

/** What the page asks for every second. */
export interface Overview {
  reviews: Review[];
  proxies: ProxyStatus[];
  /** The log's length, which says when activity is worth fetching again. */
  lines: number;
}

export function dashboardApi({ approvals, audit, keys, statuses }: Records, atTerminal: boolean): Hono {
  function identify(c: Context, verdict: "approved" | "denied"): Promise<string> {
    const secret = c.req.header("authorization")?.replace(/^Bearer /i, "");
    return verdict === "approved" ? keys.approver(secret, { atTerminal }) : keys.reviewer(secret);
  }

  return new Hono()
    .get("/overview", async (c) => {
      const reviews = await approvals.summaries();
      return c.json({ reviews, proxies: await statuses.list(), lines: await audit.length() } satisfies Overview);
    })
    .get("/reviewer", async (c) => c.json({ name: await identify(c, "approved") }))
    .get("/activity", async (c) => {
      const { limit, caller, tool, result, search } = c.req.query();
      const rows = Math.min(Number(limit) || 100, MAX_ROWS);
      return c.json(await recentActivity(audit, { limit: rows, caller, tool, result, search, depth: DEPTH }));
    })
    .get("/approvals/:id", async (c) => c.json(await approvals.require(c.req.param("id"))))
    .post(
      "/approvals/:id",
      bodyLimit({ maxSize: 2 ** 16, onError: (c) => c.json({ error: "The reason is over 64 KiB." }, 413) }),
      async (c) => {
        const body: unknown = await c.req.json().catch(() => undefined);
        const { verdict, reason = "" } = isObject(body) ? body : {};
        if ((verdict !== "approved" && verdict !== "denied") || typeof reason !== "string") {
          throw new Refusal("invalid", 'Send {"verdict": "approved" or "denied", "reason": TEXT}.');
        }
        return c.json(
          await approvals.decide(c.req.param("id"), verdict, await identify(c, verdict), reason.trim() || undefined),
        );
      },
    )
    .onError((error, c) => c.json({ error: error.message }, error instanceof Refusal ? STATUS[error.kind] : 500));
}
