import { Approvals, Audit } from "@hubward/changes";
import type { Store } from "@hubward/store";
import { Keys } from "./keys.ts";
import { Statuses } from "./status.ts";

export { type Activity, recentActivity, type Result, RESULTS } from "./activity.ts";
export { type Key, operator, type Role } from "./keys.ts";
export type { ProxyStatus, ToolStatus } from "./status.ts";
export { type Approval, summarise, type Verification, verifyChain } from "@hubward/changes";

/** What proxies, commands and dashboards share through one store. */
export interface Records {
  approvals: Approvals;
  audit: Audit;
  keys: Keys;
  statuses: Statuses;
}

export function recordsIn(store: Store): Records {
  const audit = new Audit(store, () => store.now());
  return {
    audit,
    approvals: new Approvals(store),
    keys: new Keys(store, audit),
    statuses: new Statuses(store),
  };
}
