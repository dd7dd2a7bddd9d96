import type { Effect } from "@hubward/core";
import { operationOf, searchTools } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import { isVisible, type Policy, type Requester, type Rule, type Selection } from "../policy/policy.ts";
import { namesTool } from "../policy/strictness.ts";
import { withRuleBehind } from "./commits.ts";
import { hintedEffect, isWrapper, methodsOf, type Offered, type Surface } from "./surface.ts";

/** Every kind of call of `tool` that selectors can tell apart. */
export function selectionsOf({ definition, github }: Offered, { caller, groups }: Requester): Selection[] {
  const methods = methodsOf(definition);
  return (methods.length > 0 ? methods : [undefined]).flatMap((method) => {
    const operation = github && operationOf(github, { method });
    const effects: Effect[] = operation
      ? [operation.effect, ...(operation.raises ? [operation.raises.to] : [])]
      : [hintedEffect(definition)];
    return effects.map((effect) => ({
      caller,
      groups,
      name: definition.name,
      method,
      effect,
      toolsets: github?.toolsets ?? [],
    }));
  });
}

/** Searching for tools finds only visible ones, and each step of a composed tool meets its own rule. */
const NEEDING_NO_RULE = {
  exposure: "visible",
  policy_input_mode: "allow",
  repositories: undefined,
} as const;

export function ruleOf(policy: Policy, selection: Selection, tool: Offered): Rule {
  const { github, escapesRule, isOnlyWay, knowsNoRepository } = tool;
  if (github === searchTools.find) return { ...policy.unlisted, ...NEEDING_NO_RULE, name: "discovery" };
  if (github?.composed) {
    // Running an agent's code is more than any of its calls, and a Boundary file promises exactly the tools that it names.
    const needsRule = policy.isBoundary || (github.effect === "read" && !isOnlyWay);
    const ordinary = needsRule ? policy.ruleFor(selection) : undefined;
    if (ordinary && !isVisible(ordinary)) return ordinary;
    const naming = ruleNaming(policy, selection);
    if (!naming || (isVisible(naming) && naming.policy_input_mode === "allow"))
      return { ...policy.unlisted, ...NEEDING_NO_RULE, name: "composed" };
    // A set can wait for a reviewer, and a script cannot.
    const isReviewed = naming.policy_input_mode === "review_required" && github.effect !== "read";
    return isReviewed ? naming : { ...naming, exposure: "hidden" };
  }
  const rule = withRuleBehind(policy, policy.ruleFor(selection), selection, { github });
  if (escapesRule) return { ...rule, policy_input_mode: "block" };
  return knowsNoRepository && rule.inheritsRepositories ? { ...rule, repositories: undefined } : rule;
}

export function ruleNaming({ rules }: Policy, selection: Selection): Rule | undefined {
  return rules.find((rule) => namesTool(rule, selection.name) && rule.selects(selection));
}

/** `tool` as the caller sees it: without the methods that are hidden, or not at all. */
export function exposed(policy: Policy, tool: Offered, caller: Requester): Tool | undefined {
  const { definition } = tool;
  const all = selectionsOf(tool, caller);
  const visible = all.filter((selection) => isVisible(ruleOf(policy, selection, tool)));
  if (visible.length === 0) return undefined;
  const { properties } = definition.inputSchema;
  if (visible.length === all.length || methodsOf(definition).length === 0) return definition;
  const method = Object.assign({}, properties?.method, { enum: [...new Set(visible.map((one) => one.method ?? ""))] });
  return { ...definition, inputSchema: { ...definition.inputSchema, properties: { ...properties, method } } };
}

export function visibleTools(policy: Policy, { isHubward, listed, tools, held }: Surface, caller: Requester): Tool[] {
  if (policy.mode === "observe") return listed;
  const isStep = (tool: Offered): boolean =>
    !tool.github?.composed && !tool.definition.annotations?.readOnlyHint && exposed(policy, tool, caller) !== undefined;
  const hasSteps = [...tools.values()].some(isStep);
  const isIdle = (tool: Offered | undefined): boolean =>
    tool?.github?.composed === true && tool.github.effect !== "read" && !hasSteps;
  return listed.flatMap((definition) => {
    const tool = tools.get(definition.name);
    if (held.has(definition.name) || isIdle(tool)) return [];
    if (tool) return exposed(policy, tool, caller) ?? [];
    const behind = isHubward && isWrapper(definition.name) ? [...tools.values()] : [];
    return behind.some((one) => one.wrapper === definition.name && !isIdle(one) && exposed(policy, one, caller))
      ? [definition]
      : [];
  });
}
