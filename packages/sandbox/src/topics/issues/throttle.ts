import type { User } from "../../world/accounts.ts";
import { invalid } from "../../world/refusal.ts";
import { attached, type Session } from "../../world/world.ts";

const MINUTE_MS = 60_000;

const openingsBy = attached<User, number[]>(() => []);

/** Counts an issue or pull request. GitHub words this limit as a fault of the request. */
export function throttle({ world, viewer }: Session, resource: "Issue" | "PullRequest"): void {
  const limit = world.scenario.issuesPerMinute;
  if (limit === undefined) return;
  const times = openingsBy(viewer);
  if (times.filter((time) => time > world.limitTime() - MINUTE_MS).length >= limit)
    throw invalid({ resource, code: "custom", message: "was submitted too quickly" });
  times.push(world.limitTime());
}
