import { MINUTE_MS, type Need, type OwnRule } from "@hubward/changes";
import { argumentRejected } from "../decision/call.ts";
import { overBudget } from "../decision/decide.ts";
import { ruleNaming, selectionsOf } from "../decision/exposure.ts";
import { everyCallReviewed } from "../decision/reasons.ts";
import { catalogueSurface } from "../decision/surface.ts";
import type { Policy, Requester, Rule } from "../policy/policy.ts";
import type { Context } from "./context.ts";

// What a rule that names a composed tool asks of its calls, beside what their steps must meet.

export function findOwnRule(policy: Policy, requester: Requester, name: string): Rule | undefined {
  const tool = catalogueSurface().tools.get(name);
  const [selection] = tool?.github?.composed ? selectionsOf(tool, requester) : [];
  return selection && ruleNaming(policy, selection);
}

export function toOwnRule({ policy, memory, journal }: Context, rule: Rule, name: string): OwnRule {
  return {
    async admit(args) {
      const tool = catalogueSurface().tools.get(name);
      const broken = tool ? rule.checkArguments({ ...tool, args }) : [];
      // A set can wait for a reviewer, and a script cannot.
      if (broken.length > 0 && (rule.otherwise !== "review_required" || tool?.github?.effect === "read"))
        throw argumentRejected(broken);
      if (rule.budget && (await journal.use(() => memory.recallSpent(rule))) >= rule.budget.calls)
        throw overBudget(rule);
      return reviewOf(policy, rule, name, broken) ?? { of: "nobody" };
    },
    count: (transaction) => memory.countAgainstBudget(rule, transaction),
  };
}

/** The review that `rule` wants of every set, or of one that has `broken` its argument rules. */
export function reviewOf(
  { settings }: Policy,
  rule: Rule | undefined,
  name: string,
  broken: string[] = [],
): Need | undefined {
  const reasons = [
    ...(rule?.policy_input_mode === "review_required" ? [everyCallReviewed(name)] : []),
    ...broken.map((problem) => `${problem}, unless reviewed.`),
  ];
  const lifetimeMs = settings.approval_minutes && settings.approval_minutes * MINUTE_MS;
  return reasons.length > 0
    ? { of: "reviewer", reason: reasons.join(" "), lifetimeMs, quorums: rule?.quorums }
    : undefined;
}
