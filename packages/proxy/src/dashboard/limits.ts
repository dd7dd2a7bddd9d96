import { describeQuorums, type Quorum } from "@hubward/changes";
import type { ArgumentRule, PolicyLabel } from "@hubward/core/formats";
import { stringifyJson } from "@hubward/core/internal";
import type { Call } from "../decision/call.ts";
import { flowMode, leakOf, sendsOut } from "../decision/flow.ts";
import { isPlaceless } from "../decision/places.ts";
import { reachOf } from "../policy/fields.ts";
import type { Policy, Rule } from "../policy/policy.ts";
import { asksUser, flowQuorums } from "../policy/reviewers.ts";

/** One term of a rule, for an operator. */
export interface Limit {
  kind:
    | "Why"
    | "Review"
    | "Steps"
    | "Repositories"
    | "Arguments"
    | "Read first"
    | "Budget"
    | "Result"
    | "Reads"
    | "Writes"
    | "If it could leak";
  text: string;
}

export function describeReview(rule: Rule): Limit[] {
  const when = rule.policy_input_mode === "review_required" ? "" : ", if it breaks a limit on its arguments";
  return [{ kind: "Review", text: `${describeReviewers(rule, rule.quorums)}${when}.` }];
}

/** The labels of `rule`, and what becomes of `call` once its caller has read something private. */
export function describeFlow(policy: Policy, rule: Rule, call: Call): Limit[] {
  const sightings = [{ target: "", label: "private" as const }];
  const couldLeak = leakOf(policy, rule, call, { sightings, homeOfId: () => undefined }) !== undefined;
  return toLimits([
    ["Reads", describeLabel(rule.reads)],
    ["Writes", sendsOut(rule, call) && describeLabel(rule.writes)],
    ["If it could leak", couldLeak && describeHold(policy, rule)],
  ]);
}

function describeHold(policy: Policy, rule: Rule): string {
  if (flowMode(policy) === "block") return "Blocked.";
  const isUnspoken = rule.policy_input_mode === "allow" && policy.settings.flow === undefined;
  return `${describeReviewers(rule, flowQuorums(policy.settings, rule.quorums), isUnspoken)}.`;
}

function describeReviewers(rule: Rule, quorums: Quorum[], isUnspoken = false): string {
  return asksUser(rule, quorums, isUnspoken)
    ? "The host's user, or a reviewer if the host cannot ask"
    : describeQuorums(quorums);
}

function describeLabel(label: PolicyLabel | undefined): string | undefined {
  if (typeof label !== "object") return label && `${label}.`;
  const clauses = (["private", "public"] as const).flatMap((word) =>
    label[word] ? `${word} where ${spellAll(label.field)} matches ${spellAll(label[word])}` : [],
  );
  return `${clauses.join(", and ")}.`;
}

/** The terms of `rule` that bear on the tool of `call`. */
export function describeLimits(rule: Rule, call: Call): Limit[] {
  const { repositories, argument_rules = [], budget, result_limits, timeout_seconds } = rule;
  const bytes = result_limits?.max_result_bytes;
  return toLimits([
    ["Repositories", !isPlaceless(call) && repositories?.join(", ")],
    ...argument_rules.map((one): [Limit["kind"], string | undefined] => [
      "Arguments",
      describeArgumentRule(one, argument_rules, call),
    ]),
    ["Budget", budget && `${budget.calls} calls in ${budget.per_minutes} minutes, for all tools of its rule together.`],
    ["Result", bytes !== undefined && `At most ${bytes} bytes.`],
    ["Result", timeout_seconds !== undefined && `Within ${timeout_seconds} seconds.`],
  ]);
}

function toLimits(texts: [Limit["kind"], string | false | undefined][]): Limit[] {
  return texts.flatMap(([kind, text]) => (text ? [{ kind, text }] : []));
}

function describeArgumentRule(rule: ArgumentRule, siblings: ArgumentRule[], call: Call): string | undefined {
  const { own, related } = reachOf(rule.field, siblings, call);
  const fields = own.length === 0 && rule.required ? [rule.field, ...related] : [...own, ...related];
  if (fields.length === 0) return undefined;
  const clause = (words: string, value: unknown, unit = ""): string[] =>
    value === undefined ? [] : [`${words} ${spellAll(value)}${unit}`];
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
  return clauses.length > 0 ? `${spellAll(fields)} must ${clauses.join(", and ")}.` : undefined;
}

function spellAll(values: unknown): string {
  return [values].flat().map(spell).join(", ");
}

function spell(value: unknown): string {
  return typeof value === "string" ? `\`${value}\`` : stringifyJson(value);
}
