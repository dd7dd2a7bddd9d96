import type { Schema } from "../rest/route.ts";
import { attached, type Context, type World } from "../world/world.ts";

export type Resource = "core" | "graphql" | "search" | "code_search";

const WINDOW_SECONDS: Record<Resource, number> = { core: 3600, graphql: 3600, search: 60, code_search: 60 };
const DEFAULT_LIMIT = 1_000_000;
/** What github.com gives a user. */
const REAL_LIMITS: Record<Resource, number> = { core: 5000, graphql: 5000, search: 30, code_search: 10 };

const bucketsOf = attached<World, Map<string, Schema<"rate-limit">>>(() => new Map());

/** The viewer's allowance in the current window. Anonymous requests share one. */
export function bucketOf({ world, viewer }: Context, resource: Resource): Schema<"rate-limit"> {
  const key = `${resource} ${viewer?.login ?? ""}`;
  const now = Math.floor(world.limitTime() / 1000);
  const current = bucketsOf(world).get(key);
  if (current && now < current.reset) return current;
  const { rateLimits, secondaryRateLimits } = world.scenario;
  const limit = rateLimits?.[resource] ?? (secondaryRateLimits ? REAL_LIMITS[resource] : DEFAULT_LIMIT);
  const fresh = { limit, remaining: limit, reset: now + WINDOW_SECONDS[resource], used: 0 };
  bucketsOf(world).set(key, fresh);
  return fresh;
}

export function spend(bucket: Schema<"rate-limit">): void {
  bucket.used += 1;
  bucket.remaining -= 1;
}

export function rateLimitHeaders(bucket: Schema<"rate-limit">, resource: Resource): Record<string, string> {
  return {
    "x-ratelimit-limit": String(bucket.limit),
    "x-ratelimit-remaining": String(bucket.remaining),
    "x-ratelimit-reset": String(bucket.reset),
    "x-ratelimit-used": String(bucket.used),
    "x-ratelimit-resource": resource,
  };
}
