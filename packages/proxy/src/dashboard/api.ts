import { Refusal } from "@hubward/changes";
import { isObject, stringifyJson } from "@hubward/core/internal";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { type ProxyStatus, type Records, reportApproval, type Result, RESULTS } from "../records/index.ts";
import { type Review, reviewLister } from "./reviews.ts";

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

export function dashboardApi({ activity, approvals, audit, keys, statuses }: Records, atTerminal: boolean): Hono {
  const listReviews = reviewLister(approvals);

  function identify(c: Context, verdict: "approved" | "denied"): Promise<string> {
    const secret = c.req.header("authorization")?.replace(/^Bearer /i, "");
    return verdict === "approved" ? keys.approver(secret, { atTerminal }) : keys.reviewer(secret);
  }

  return new Hono()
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
    .post(
      "/approvals/:id",
      bodyLimit({ maxSize: 2 ** 16, onError: (c) => c.json({ error: "The reason is over 64 KiB." }, 413) }),
      async (c) => {
        const body: unknown = await c.req.json().catch(() => undefined);
        const { verdict, reason = "" } = isObject(body) ? body : {};
        if ((verdict !== "approved" && verdict !== "denied") || typeof reason !== "string") {
          throw new Refusal("invalid", 'Send {"verdict": "approved" or "denied", "reason": TEXT}.');
        }
        const reviewer = await identify(c, verdict);
        return exactJson(
          c,
          reportApproval(await approvals.decide(c.req.param("id"), verdict, reviewer, reason.trim() || undefined)),
        );
      },
    )
    .onError((error, c) => c.json({ error: error.message }, error instanceof Refusal ? STATUS[error.kind] : 500));
}

/** A call's arguments may hold a `bigint`. */
function exactJson(c: Context, value: unknown): Response {
  return c.body(stringifyJson(value), 200, { "content-type": "application/json" });
}
