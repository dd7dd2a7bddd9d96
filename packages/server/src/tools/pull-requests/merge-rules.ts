import { Failure, resource } from "@hubward/core/internal";
import type { Context, Pins } from "../../operation.ts";
import type { UnmetRules } from "../commits/bypass.ts";
import { readReviewState } from "../reviews/review-state.ts";
import { fingerprint } from "../shared/changes.ts";
import { ifAvailable } from "../shared/found.ts";
import { readBranchRules } from "./branch-rules.ts";
import { readChecks } from "./checks.ts";
import { breaksRule } from "./merging.ts";
import { notPassed, unmetRules } from "./obstacles.ts";
import type { Pull, PullName } from "./pull-request.ts";

/** What merging an open pull request now would skip. As for `gh`, its merge state decides; the rest only names rules. */
export async function readRulesAgainstMerge(
  name: PullName,
  pull: Pull,
  hasQueue: boolean,
  context: Context,
): Promise<UnmetRules> {
  if (pull.mergeable_state === "unknown") await requireUnprotected(name, pull, context);
  const rules = breaksRule(pull) ? await readUnmetRules(name, pull, context) : [];
  return {
    branch: pull.base.ref,
    rules: hasQueue ? [...rules, "It must go through the merge queue."] : rules,
    advice: hasQueue
      ? "Use `enqueue_pull_request`, in the toolset `maintenance`."
      : "`get_merge_readiness` has the details.",
  };
}

/** Consent to skip one rule is no consent to skip another. */
export function bypassPins({ branch, rules }: UnmetRules): Pins {
  return { [resource.inRepository("rules", branch)]: { skipped: fingerprint(rules) } };
}

/** Until GitHub has a merge state, only a base without rules is safe to merge into. */
async function requireUnprotected({ owner, repo }: PullName, { base }: Pull, { github }: Context): Promise<void> {
  const branch = await github.rest("GET /repos/{owner}/{repo}/branches/{branch}", { owner, repo, branch: base.ref });
  if (!branch.protected) return;
  throw new Failure("unavailable", `GitHub is still working out whether the rules of ${base.ref} are met.`, {
    hint: "Nothing was written. Call again in a few seconds.",
  });
}

async function readUnmetRules(name: PullName, pull: Pull, context: Context): Promise<string[]> {
  const { owner, repo } = name;
  const [checks, rules, review] = await Promise.all([
    readChecks({ owner, repo, ref: pull.head.sha }, context),
    readBranchRules({ owner, repo, branch: pull.base.ref }, context),
    ifAvailable("The review decision and threads", readReviewState(name, context.github), context.warn),
  ]);
  return unmetRules({ pull, rules, openChecks: notPassed(checks, rules), review });
}
