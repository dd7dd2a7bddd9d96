import { Approvals, Audit, History } from "@hubward/changes";
import type { Store } from "@hubward/store";
import { ActivityLog } from "./activity-log.ts";
import { Keys } from "./keys.ts";
import { Links } from "./links.ts";
import { Marks } from "./marks.ts";
import { Sessions } from "./sessions.ts";
import { Pruning } from "./pruning.ts";
import { Statuses } from "./status.ts";

export { type Activity, isChangeSet, stepsOf } from "./activity.ts";
export type { ActivityChoices } from "./activity-log.ts";
export type { ActivityFilter } from "./filter.ts";
export { requireHolder, unwrapKey } from "./holders.ts";
export { canReview, type Key, type ListedKey, operator, type Role, ROLES } from "./keys.ts";
export type { Mark } from "./marks.ts";
export { reportApproval, type ReportedApproval, type Result, RESULTS } from "./results.ts";
export type { ProxyStatus, Terms } from "./status.ts";
export {
  type Approval,
  type Change,
  type ChangeStep,
  type ChangeSummary,
  describeTally,
  outlineText,
  Overtaken,
  type PullCode,
  summarise,
  type Verification,
  verifyChain,
} from "@hubward/changes";

/** What proxies, commands and dashboards share through one store. */
export interface Records {
  activity: ActivityLog;
  approvals: Approvals;
  audit: Audit;
  changes: History;
  keys: Keys;
  links: Links;
  marks: Marks;
  sessions: Sessions;
  pruning: Pruning;
  statuses: Statuses;
}

export function recordsIn(store: Store): Records {
  const audit = new Audit(store, () => store.now());
  const keys = new Keys(store, audit);
  return {
    audit,
    activity: new ActivityLog(store, audit),
    approvals: new Approvals(store),
    changes: new History(store),
    keys,
    links: new Links(store),
    marks: new Marks(store),
    sessions: new Sessions(store),
    pruning: new Pruning(store, audit, keys),
    statuses: new Statuses(store),
  };
}
export { GATEWAY } from "../gateway/names.ts";
