import { Refusal } from "@hubward/changes";
import { Hono } from "hono";
import { type ProxyStatus, type Records, type Result, RESULTS } from "../records/index.ts";
import { exactJson } from "./json.ts";
import { type Review, reviewLister } from "./reviews.ts";

const MAX_ROWS = 1000;

/** What the page asks for every second. */
export interface Overview {
  reviews: Review[];
  proxies: ProxyStatus[];
  /** The log's length, which says when activity is worth fetching again. */
  lines: number;
  /** What activity can be filtered by. */
  results: readonly Result[];
}

/** What the page shows. A route works once `access.ts` says who may use it. */
export function dashboardApi(records: Records): Hono {
  const { activity, approvals, audit, changes, statuses } = records;
  const listReviews = reviewLister(approvals);

  return new Hono()
    .get("/overview", async (c) => {
      const [reviews, proxies, lines] = await Promise.all([listReviews(), statuses.list(), audit.length()]);
      return exactJson(c, { reviews, proxies, lines, results: RESULTS } satisfies Overview);
    })
    .get("/activity", async (c) => {
      const { limit, caller, tool, result, search } = c.req.query();
      const rows = Math.min(Number(limit) || 100, MAX_ROWS);
      return exactJson(c, await activity.find({ caller, tool, result, search }, rows, c.req.raw.signal));
    })
    .get("/changes", async (c) => {
      const { before, limit } = c.req.query();
      return exactJson(c, await changes.list({ before, limit: Math.min(Number(limit) || 100, MAX_ROWS) }));
    })
    .get("/changes/:id", async (c) => {
      const change = await changes.get(c.req.param("id"));
      if (!change) throw new Refusal("not_found", `The journal has no change set ${c.req.param("id")}.`);
      return exactJson(c, change);
    });
}
