import { refused, type Reply } from "../rest/reply.ts";
import type { User } from "../world/accounts.ts";
import { forbidden } from "../world/refusal.ts";
import { attached, type Context, type World } from "../world/world.ts";
import type { Endpoint } from "./endpoints.ts";

const MINUTE_MS = 60_000;
const MAX_CONCURRENT = 100;

/** So many points in any span of this length, and what the request at hand costs. */
interface Limit {
  name: string;
  points: number;
  spanMs: number;
  cost: number;
}

const CONTENT_LIMITS: Limit[] = [
  { name: "content in a minute", points: 80, spanMs: MINUTE_MS, cost: 1 },
  { name: "content in an hour", points: 500, spanMs: 60 * MINUTE_MS, cost: 1 },
];

interface Usage {
  underWay: number;
  /** For each limit, when each of its points was spent, oldest first. */
  spent: Map<string, number[]>;
}

/** Anonymous requests share the world's. */
const usageOf = attached<User | World, Usage>(() => ({ underWay: 0, spent: new Map() }));

export interface Visit {
  /** Counts the request, or gives GitHub's refusal of it. */
  admit: () => Reply | undefined;
  /** To be called when its reply has been sent. */
  leave: () => void;
}

/** Holds a request to the secondary limits that GitHub documents, if the scenario has them. */
export function arrive({ world, viewer }: Context, method: string, endpoint: Endpoint): Visit {
  const usage = usageOf(viewer ?? world);
  const isOneTooMany = ++usage.underWay > MAX_CONCURRENT;
  return {
    admit() {
      if (!world.scenario.secondaryRateLimits) return undefined;
      const wait = isOneTooMany ? MINUTE_MS : spend(usage, limitsOn(method, endpoint), world.limitTime());
      if (wait === 0) return undefined;
      const refusal = forbidden("You have exceeded a secondary rate limit. Please wait before you try again.");
      return { ...refused(refusal), headers: { "retry-after": String(Math.ceil(wait / 1000)) } };
    },
    leave() {
      usage.underWay -= 1;
    },
  };
}

function limitsOn(method: string, { route, resource, mutation }: Endpoint): Limit[] {
  const points = resource === "graphql" ? 2000 : 900;
  // GitHub does not say which requests create content, so all that may are counted.
  const createsContent = mutation && (method === "POST" || method === "PUT");
  return [
    { name: `${method} ${route}`, points, spanMs: MINUTE_MS, cost: mutation ? 5 : 1 },
    ...(createsContent ? CONTENT_LIMITS : []),
  ];
}

/** Spends under every limit and gives 0, or spends nothing and gives the milliseconds until all have room. */
function spend({ spent }: Usage, limits: Limit[], now: number): number {
  const waits = limits.map(({ name, points, spanMs, cost }) => {
    const blocking = spent.get(name)?.at(cost - points - 1);
    return blocking === undefined ? 0 : blocking + spanMs - now;
  });
  const wait = Math.max(0, ...waits);
  if (wait > 0) return wait;
  for (const { name, points, cost } of limits)
    spent.set(name, [...(spent.get(name) ?? []), ...Array.from({ length: cost }, () => now)].slice(-points));
  return 0;
}
