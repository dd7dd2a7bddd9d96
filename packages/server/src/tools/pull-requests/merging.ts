import type { JsonObject } from "@hubward/core/internal";
import { targetOf } from "../issues/issue.ts";
import { type Pull, refusal, requireNoConflicts, requireOpen, requireUnstacked } from "./pull-request.ts";

/** Refuses a pull request that cannot be merged, and warns of one that perhaps should not be. */
export function checkMergeable(pull: Pull, warn: (message: string) => void): void {
  requireReady(pull);
  requireNoConflicts(pull);
  if (pull.mergeable_state === "unstable") warn("Some checks are failing or have not finished.");
}

/** Whether a rule of its base is not met. */
export function breaksRule({ mergeable_state }: Pull): boolean {
  return mergeable_state === "blocked" || mergeable_state === "behind";
}

/** Whether GitHub would merge it now, and so refuses to wait. Checks that are not required make it only `unstable`. */
export function hasNothingToAwait({ mergeable_state }: Pull): boolean {
  return ["clean", "has_hooks", "unstable"].includes(mergeable_state);
}

export function requireReady(pull: Pull): void {
  requireOpen(pull);
  requireUnstacked(pull);
  if (pull.draft) throw refusal(pull, "is a draft", "It must be marked ready for review first.");
}

/** A pull request as the target of a write that approves or ships its code. */
export function codeTargetOf(pull: Pull): JsonObject {
  return { ...targetOf(pull), head: pull.head.label, commits: pull.commits, changed_files: pull.changed_files };
}
