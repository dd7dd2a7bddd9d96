import { EFFECTS } from "@hubward/core/internal";
import { checkPolicy } from "../authoring/check.ts";
import { ruleOf, selectionsOf } from "../decision/exposure.ts";
import type { Offered, Surface } from "../decision/surface.ts";
import type { Policy, Requester } from "../policy/policy.ts";
import type { LivePolicy } from "../policy/watch.ts";
import type { ProxyStatus, ToolStatus } from "../records/index.ts";

/** A server's tools, and the caller for whom they were listed. */
export interface View extends Requester {
  surface: Surface;
}

/** What the dashboard shows of a running proxy. */
export function statusOf(server: string, { current: policy, broken }: LivePolicy, view: View | undefined): ProxyStatus {
  const { file, version, text, mode } = policy;
  const diagnostics = view ? checkPolicy(policy, view.surface) : policy.diagnostics;
  return {
    server,
    mode,
    policy: { file, version, text, diagnostics, broken: broken?.message },
    caller: policy.rules.some(({ callers, groups }) => callers ?? groups) ? view?.caller : undefined,
    tools: view ? toolsIn(policy, view) : [],
  };
}

function toolsIn(policy: Policy, { surface, ...caller }: View): ToolStatus[] {
  return [...surface.tools.values()].flatMap((tool) =>
    rowsOf(policy, tool, caller, surface.held.has(tool.wrapper ?? tool.definition.name)),
  );
}

/** One row for the tool if a single rule decides it, and otherwise one for each kind of call. */
function rowsOf(policy: Policy, tool: Offered, caller: Requester, held: boolean): ToolStatus[] {
  const rows = selectionsOf(tool, caller).map((selection): ToolStatus => {
    const { name: rule, exposure = "visible", policy_input_mode } = ruleOf(policy, selection, tool);
    const { name, method, effect } = selection;
    const decision = rule === policy.unlisted.name && exposure === "hidden" ? undefined : policy_input_mode;
    return {
      name,
      method,
      description: tool.definition.description,
      effect,
      exposure,
      policy_input_mode: decision,
      rule,
      ...(held && { held }),
    };
  });
  const [first] = rows;
  if (!first || rows.some(({ rule }) => rule !== first.rule)) return rows;
  const effect = EFFECTS.findLast((one) => rows.some((row) => row.effect === one));
  return [{ ...first, method: undefined, effect }];
}
