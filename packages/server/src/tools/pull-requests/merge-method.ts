import { Failure, type RepositoryName, resource } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import { LinearHistoryDocument } from "../../generated/graphql.ts";
import type { Context, Pins } from "../../operation.ts";
import { readRulesets } from "../commits/bypass.ts";
import { ifAvailable } from "../shared/found.ts";
import type { Pull } from "./pull-request.ts";

const METHODS = ["merge", "squash", "rebase"] as const;
type MergeMethod = (typeof METHODS)[number];
const SETTINGS = { merge: "allow_merge_commit", squash: "allow_squash_merge", rebase: "allow_rebase_merge" } as const;

interface Wanted extends RepositoryName {
  merge_method?: MergeMethod;
  bypass_rules?: boolean;
}

/** The method asked for, if GitHub takes it here, or else the first that it takes. */
export async function chooseMergeMethod(
  { owner, repo, merge_method: asked, bypass_rules }: Wanted,
  { base }: Pull,
  repository: Schemas["full-repository"],
  { github, warn }: Context,
): Promise<MergeMethod> {
  // The settings are absent for a token that may not see them.
  const enabled = METHODS.filter((method) => repository[SETTINGS[method]] !== false);
  const [rulesets, classic] = await Promise.all([
    readRulesets({ owner, repo, branch: base.ref }, github),
    (asked ?? enabled[0]) === "merge"
      ? ifAvailable(
          "Whether history must be linear",
          github.graphql(LinearHistoryDocument, { owner, repo, ref: `refs/heads/${base.ref}` }),
          warn,
        )
      : undefined,
  ]);
  const isLinear = classic?.repository?.ref?.refUpdateRule?.requiresLinearHistory;
  const rules = isLinear ? [...rulesets, { type: "required_linear_history" } as const] : rulesets;
  const allowed = enabled.filter((method) => rules.every((rule) => permits(rule, method)));
  const method = asked ?? allowed[0] ?? enabled[0] ?? "merge";
  if ((bypass_rules ? enabled : allowed).includes(method)) return method;
  throw new Failure("conflict", `${base.ref} does not take the merge method ${method}.`, {
    hint:
      allowed.length > 0
        ? `Use ${allowed.join(" or ")}, or leave \`merge_method\` out.`
        : "An admin must allow a method that the branch's rules take.",
  });
}

/** A method that the settings chose can change with them, and consent to one is no consent to another. */
export function methodPins({ merge_method: asked = "merge" }: Wanted, method: MergeMethod | undefined): Pins {
  return method === undefined || method === asked ? {} : { [resource.inRepository("settings", "merging")]: { method } };
}

function permits(rule: Schemas["repository-rule-detailed"], method: MergeMethod): boolean {
  if (rule.type === "required_linear_history") return method !== "merge";
  return rule.type !== "pull_request" || (rule.parameters?.allowed_merge_methods?.includes(method) ?? true);
}
