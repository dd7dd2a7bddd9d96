import { describeQuorums, isParticular } from "@hubward/changes";
import type { ArgumentRule } from "@hubward/core/formats";
import { stringifyJson } from "@hubward/core/internal";
import type { Call } from "../decision/call.ts";
import { isPlaceless } from "../decision/places.ts";
import { reachOf } from "../policy/fields.ts";
import type { Rule } from "../policy/policy.ts";

/** One term of a rule, for an operator. */
export interface Limit {
  kind: "Why" | "Review" | "Steps" | "Repositories" | "Arguments" | "Read first" | "Budget" | "Result";
  text: string;
}

export function describeReview({ reviewer, quorums, policy_input_mode }: Rule): Limit[] {
  const asksUser = reviewer === "user" && !quorums.some(isParticular);
  const who = asksUser ? "The host's user, or a reviewer if the host cannot ask" : describeQuorums(quorums);
  const when = policy_input_mode === "review_required" ? "" : ", if it breaks a limit on its arguments";
  return [{ kind: "Review", text: `${who}${when}.` }];
}

/** The terms of `rule` that bear on the tool of `call`. */
export function describeLimits(rule: Rule, call: Call): Limit[] {
  const { repositories, argument_rules = [], budget, result_limits, timeout_seconds } = rule;
  const bytes = result_limits?.max_result_bytes;
  const texts: [Limit["kind"], string | false | undefined][] = [
    ["Repositories", !isPlaceless(call) && repositories?.join(", ")],
    ...argument_rules.map((one): [Limit["kind"], string | undefined] => [
      "Arguments",
      describeArgumentRule(one, argument_rules, call),
    ]),
    ["Budget", budget && `${budget.calls} calls in ${budget.per_minutes} minutes, for all tools of its rule together.`],
    ["Result", bytes !== undefined && `At most ${bytes} bytes.`],
    ["Result", timeout_seconds !== undefined && `Within ${timeout_seconds} seconds.`],
  ];
  return texts.flatMap(([kind, text]) => (text ? [{ kind, text }] : []));
}

function describeArgumentRule(rule: ArgumentRule, siblings: ArgumentRule[], call: Call): string | undefined {
  const { own, related } = reachOf(rule.field, siblings, call);
  const fields = own.length === 0 && rule.required ? [rule.field, ...related] : [...own, ...related];
  if (fields.length === 0) return undefined;
  const clause = (words: string, value: unknown, unit = ""): string[] =>
    value === undefined ? [] : [`${words} ${[value].flat().map(spell).join(", ")}${unit}`];
  const clauses = [
    ...(rule.required ? ["be given"] : []),
    ...(rule.forbidden ? ["not be given"] : []),
    ...clause("be one of", rule.allowed_values),
    ...clause("not be", rule.forbidden_values),
    ...clause("match", rule.allowed_globs),
    ...clause("not match", rule.forbidden_globs),
    ...clause("match the pattern", rule.pattern),
    ...clause("not hold the pattern", rule.forbidden_pattern),
    ...clause("be at least", rule.minimum),
    ...clause("be at most", rule.maximum),
    ...clause("have at most", rule.max_chars, " characters"),
    ...clause("have at most", rule.max_items, " items"),
  ];
  return clauses.length > 0 ? `${fields.map(spell).join(", ")} must ${clauses.join(", and ")}.` : undefined;
}

function spell(value: unknown): string {
  return typeof value === "string" ? `\`${value}\`` : stringifyJson(value);
}
