import { Refusal } from "@hubward/changes";
import { Hono } from "hono";
import { type ActivityFilter, type ProxyStatus, type Records, type Result, RESULTS } from "../records/index.ts";
import { findEarlierPolicy } from "./earlier-policy.ts";
import { exactJson } from "./json.ts";
import { abilitiesFor, policiesOf } from "./proxies.ts";
import { type Review, reviewLister } from "./reviews.ts";

const MAX_ROWS = 1000;

/** What the page asks for every second. */
export interface Overview {
  reviews: Review[];
  proxies: Pick<ProxyStatus, "server" | "mode" | "host">[];
  /** How many errors and warnings their policies have. */
  faults: number;
  /** The log's length, which says when activity is worth fetching again. */
  lines: number;
  /** What activity can be filtered by. */
  results: readonly Result[];
}

/** What the page shows. A route works once `access.ts` says who may use it. */
export function dashboardApi(records: Records): Hono {
  const { activity, approvals, audit, changes, keys, statuses } = records;
  const listReviews = reviewLister(approvals);

  return new Hono()
    .get("/overview", async (c) => {
      const [reviews, running, lines] = await Promise.all([listReviews(), statuses.list(), audit.length()]);
      const proxies = running.map(({ server, mode, host }) => ({ server, mode, host }));
      const faults = policiesOf(running).flatMap(({ diagnostics, edit }) => [...diagnostics, ...(edit?.faults ?? [])]);
      return exactJson(c, { reviews, proxies, faults: faults.length, lines, results: RESULTS } satisfies Overview);
    })
    .get("/activity", async (c) => {
      const query = c.req.query();
      return exactJson(c, await activity.find(toFilter(query), toLimit(query.limit), c.req.raw.signal));
    })
    .get("/activity/choices", async (c) => c.json(await activity.listChoices(c.req.raw.signal)))
    .get("/activity/:line/earlier-policy", async (c) =>
      c.json({ text: await findEarlierPolicy(records, Number(c.req.param("line"))) }),
    )
    .get("/policies", async (c) => c.json(policiesOf(await statuses.list())))
    .get("/abilities", async (c) => {
      const { caller = "", groups = "" } = c.req.query();
      const given = groups.split(",").flatMap((group) => group.trim() || []);
      return c.json(abilitiesFor(await statuses.list(), await keys.list(), caller.trim(), given));
    })
    .get("/changes", async (c) => {
      const { before, limit } = c.req.query();
      return exactJson(c, await changes.list({ before, limit: toLimit(limit) }));
    })
    .get("/changes/:id", async (c) => {
      const change = await changes.get(c.req.param("id"));
      if (!change) throw new Refusal("not_found", `The journal has no change set ${c.req.param("id")}.`);
      return exactJson(c, change);
    });
}

function toLimit(limit: string | undefined): number {
  return Math.min(toCount(limit) ?? 100, MAX_ROWS);
}

function toCount(text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new Refusal("invalid", `${text} is not a whole number above 0.`);
  return Number(text);
}

function toFilter(query: Record<string, string | undefined>): ActivityFilter {
  const { caller, tool, server, repository, effect, result, search, since, until, before } = query;
  const bounds = { since: toTime(since), until: toTime(until), before: toCount(before) };
  return { caller, tool, server, repository, effect, result, search, ...bounds };
}

function toTime(text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (Number.isNaN(Date.parse(text))) throw new Refusal("invalid", `${text} is not a time, as 2030-01-31T09:00Z is.`);
  return Date.parse(text);
}
