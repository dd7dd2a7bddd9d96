import type { Route, Routes } from "../chat.ts";
import { SHOP } from "../shop.ts";
import { shared, SUBMIT_REVIEW } from "./scripting.ts";

const call =
  (tool: string, args: object): Route =>
  (chat) =>
    chat.call(tool, { ...SHOP, ...args });

export const defaultRoutes: Routes = {
  ...shared,
  failure: call("diagnose_ci", { pullNumber: 300 }),
  readiness: call("get_merge_readiness", { pullNumber: 300 }),
  queue: call("search_pull_requests", { query: "is:open review-requested:@me", fields: ["number", "title"] }),
  failing: call("search_pull_requests", { query: "is:open status:failure", fields: ["number"] }),
  usages: call("grep_code", { pattern: "roundToCents" }),
  origin: call("list_commits", { path: "src/config.ts", changed_text: "MAX_RETRIES = 5", fields: ["sha", "commit"] }),
  diff: call("pull_request_read", { method: "get_diff", pullNumber: 300 }),
  review: (chat) => chat.call(...SUBMIT_REVIEW),
};
