import type { JsonObject } from "@hubward/core/internal";
import { targetOf } from "../issues/issue.ts";
import { type Pull, refusal, requireNoConflicts, requireOpen } from "./pull-request.ts";

const CAUTIONS: Record<string, string> = {
  unstable: "Some checks are failing or have not finished.",
  blocked: "A branch rule, such as a required review or check, is not met.",
  behind: "The branch is behind its base.",
};

/** Refuses a pull request that cannot be merged, and warns of one that perhaps should not be. */
export function checkMergeable(pull: Pull, warn: (message: string) => void): void {
  requireReady(pull);
  requireNoConflicts(pull);
  const caution = CAUTIONS[pull.mergeable_state];
  if (caution) warn(caution);
}

export function requireReady(pull: Pull): void {
  requireOpen(pull);
  if (pull.draft) throw refusal(pull, "is a draft", "It must be marked ready for review first.");
}

/** A pull request as the target of a write that approves or ships its code. */
export function codeTargetOf(pull: Pull): JsonObject {
  return { ...targetOf(pull), head: pull.head.label, commits: pull.commits, changed_files: pull.changed_files };
}
