import type { RepositoryName } from "@hubward/core/internal";
import type { Context } from "../../operation.ts";
import { ifAvailable } from "../shared/found.ts";

export interface BranchRules {
  requiredChecks: string[];
  /** Only rulesets show this; a classic protection that asks for it hides that from all but administrators. */
  requiresResolvedThreads: boolean;
}

/** A branch can be under a classic protection and rulesets at once. */
export async function readBranchRules(
  branch: RepositoryName & { branch: string },
  { github, warn }: Context,
): Promise<BranchRules> {
  const [classic, rules = []] = await Promise.all([
    ifAvailable("The branch's protection", github.rest("GET /repos/{owner}/{repo}/branches/{branch}", branch), warn),
    ifAvailable("The branch's rulesets", github.all("GET /repos/{owner}/{repo}/rules/branches/{branch}", branch), warn),
  ]);
  const fromRules = rules.flatMap((rule) =>
    rule.type === "required_status_checks" ? (rule.parameters?.required_status_checks ?? []) : [],
  );
  const fromProtection = classic?.protection.required_status_checks?.contexts ?? [];
  return {
    requiredChecks: [...new Set([...fromProtection, ...fromRules.map(({ context }) => context)])],
    requiresResolvedThreads: rules.some(
      (rule) => rule.type === "pull_request" && rule.parameters?.required_review_thread_resolution,
    ),
  };
}
