import * as z from "zod";
import type { Entity } from "../../world/entity.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached } from "../../world/world.ts";
import type { Protection } from "../branches/protection.ts";
import { BRANCHES } from "../git/refs.ts";

/** The rules that the sandbox knows. It holds merges to them, and lets pushes through as for someone on a bypass list. */
export const Rule = z.discriminatedUnion("type", [
  z.object({ type: z.literal("creation") }),
  z.object({ type: z.literal("deletion") }),
  z.object({ type: z.literal("merge_queue") }),
  z.object({ type: z.literal("required_linear_history") }),
  z.object({ type: z.literal("required_signatures") }),
  z.object({
    type: z.literal("required_status_checks"),
    parameters: z.object({
      required_status_checks: z.array(z.object({ context: z.string() })),
      strict_required_status_checks_policy: z.boolean(),
    }),
  }),
  z.object({
    type: z.literal("pull_request"),
    parameters: z.object({
      allowed_merge_methods: z.array(z.enum(["merge", "squash", "rebase"])).optional(),
      required_approving_review_count: z.int(),
      required_review_thread_resolution: z.boolean(),
      dismiss_stale_reviews_on_push: z.literal(false),
      require_code_owner_review: z.literal(false),
      require_last_push_approval: z.literal(false),
    }),
  }),
]);

export interface Ruleset extends Entity<"RepositoryRuleset"> {
  name: string;
  enforcement: "active" | "evaluate" | "disabled";
  conditions: { ref_name: { include: string[]; exclude: string[] } };
  rules: z.infer<typeof Rule>[];
}

export const rulesetsOf = attached<Repository, Ruleset[]>(() => []);

export function rulesetsOn(repository: Repository, branch: string): Ruleset[] {
  const names = ["~ALL", BRANCHES + branch, ...(branch === repository.defaultBranch ? ["~DEFAULT_BRANCH"] : [])];
  const covers = (patterns: string[]): boolean => patterns.some((pattern) => names.includes(pattern));
  return rulesetsOf(repository).filter(
    ({ enforcement, conditions: { ref_name } }) =>
      enforcement === "active" && covers(ref_name.include) && !covers(ref_name.exclude),
  );
}

/** Unlike a classic protection, a ruleset binds administrators unless it says otherwise. */
export function asProtection({ rules }: Ruleset): Protection {
  const checks = rules.find((rule) => rule.type === "required_status_checks")?.parameters;
  const reviews = rules.find((rule) => rule.type === "pull_request")?.parameters;
  return {
    requiredChecks: checks?.required_status_checks.map(({ context }) => context),
    strict: checks?.strict_required_status_checks_policy,
    requiredApprovals: reviews?.required_approving_review_count,
    resolvedThreads: reviews?.required_review_thread_resolution,
    mergeQueue: rules.some(({ type }) => type === "merge_queue"),
    mergeMethods: reviews?.allowed_merge_methods,
    linearHistory: rules.some(({ type }) => type === "required_linear_history"),
    signedCommits: rules.some(({ type }) => type === "required_signatures"),
    enforceAdmins: true,
  };
}
