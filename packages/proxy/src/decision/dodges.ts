import { describeFault } from "@hubward/core/formats";
import type { Policy, Rule } from "../policy/policy.ts";
import type { Call } from "./call.ts";
import { findUnknownArguments } from "./unknown-arguments.ts";

/**
 * Arguments that another server's schema allows, and with which the call might get past `rule`. One that the schema
 * does not name may be the server's other word for one that the rule limits.
 */
export function findDodges({ rules }: Policy, rule: Rule, { isHubward, definition, args }: Call): string[] {
  if (isHubward) return [];
  const { argument_rules: limits = [], read_first: binding, repositories } = rule;
  const guarded = [
    ...limits.flatMap(({ field }) => field.replaceAll("[]", "").split(".")),
    ...(typeof binding === "object" ? [...Object.keys(binding.match), binding.pin ?? []].flat() : []),
    ...(repositories ? ["owner", "repo"] : []),
  ];
  const isStrict = guarded.length > 0;
  const hasOtherMethod = Object.keys(args).some((name) => name !== "method" && /^\W*method\W*$/i.test(name));
  if (hasOtherMethod && rules.some(({ methods }) => methods)) guarded.push("method");
  if (guarded.length === 0) return [];
  return findUnknownArguments(definition.inputSchema, args, { isStrict, guarded }).map(describeFault);
}
