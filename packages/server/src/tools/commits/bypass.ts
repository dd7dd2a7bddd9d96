import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Context } from "../../operation.ts";

/** The rules of a branch that a write does not meet, a sentence for each. */
export interface UnmetRules {
  branch: string;
  rules: string[];
  /** What to do instead. */
  advice: string;
}

/** GitHub lets an administrator's token past a branch's rules without a word, so a call must ask for that. */
export function requireBypass(
  { branch, rules, advice }: UnmetRules,
  { bypass_rules }: { bypass_rules?: boolean },
  warn: Context["warn"],
): void {
  if (rules.length === 0) return;
  const list = [...new Set(rules)].join(" ");
  if (bypass_rules) return warn(`This skips rules of the branch ${branch}, if the token may. ${list}`);
  throw new Failure("conflict", `This would skip rules of the branch ${branch}. ${list}`, {
    hint: `${advice} Only if the user wants the rules skipped, call again with \`bypass_rules: true\`.`,
  });
}

type BranchName = RepositoryName & { branch: string };
type Action = "create" | "commit" | "delete";

const PULL_REQUEST = "Changes must be made through a pull request.";
const CHECKS = "Required checks must pass first.";
const LOCKED = "Updates are restricted.";

/** By a ruleset's types of rule, those that any such write breaks, whatever is in it. */
const BROKEN_BY: Record<Action, Partial<Record<Schemas["repository-rule-detailed"]["type"], string>>> = {
  create: { creation: "Creating it is restricted." },
  delete: { deletion: "Deleting it is restricted." },
  commit: {
    pull_request: PULL_REQUEST,
    merge_queue: "Changes must be made through the merge queue.",
    required_status_checks: CHECKS,
    workflows: CHECKS,
    code_scanning: CHECKS,
    required_deployments: "Required deployments must succeed first.",
    update: LOCKED,
  },
};

export async function readRulesets(name: BranchName, github: Reader): Promise<Schemas["repository-rule-detailed"][]> {
  // GitHub refuses the route where the plan or the version has no rulesets.
  return (await github.all("GET /repos/{owner}/{repo}/rules/branches/{branch}", name).catch(ifWithheld)) ?? [];
}

export async function readRulesetsAgainst(action: Action, name: BranchName, github: Reader): Promise<string[]> {
  return (await readRulesets(name, github)).flatMap(({ type }) => BROKEN_BY[action][type] ?? []);
}

/** What a commit straight to `branch` skips. A branch can be under a classic protection and rulesets at once. */
export async function readRulesAgainstCommit(
  repository: RepositoryName,
  branch: Schemas["branch-with-protection"],
  github: Reader,
): Promise<string[]> {
  if (!branch.protected) return [];
  const name = { ...repository, branch: branch.name };
  const rules = await Promise.all([
    branch.protection.enabled === false ? [] : readProtection(name, github),
    readRulesetsAgainst("commit", name, github),
  ]);
  return rules.flat();
}

async function readProtection(name: BranchName, github: Reader): Promise<string[]> {
  const protection = await github
    .rest("GET /repos/{owner}/{repo}/branches/{branch}/protection", name)
    .catch(ifWithheld);
  // A token may get past a protection that it cannot read.
  if (!protection) return ["It is protected, by rules that this token cannot read."];
  return [
    protection.required_pull_request_reviews && PULL_REQUEST,
    protection.required_status_checks?.contexts.length && CHECKS,
    protection.lock_branch?.enabled && LOCKED,
  ].filter((rule) => typeof rule === "string");
}

function ifWithheld(error: unknown): undefined {
  if (error instanceof Failure && (error.code === "forbidden" || error.code === "not_found")) return undefined;
  throw error;
}
