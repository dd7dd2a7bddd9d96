import type { Need } from "@hubward/changes";
import { exposed } from "../decision/exposure.ts";
import { catalogueSurface, type Surface } from "../decision/surface.ts";
import type { Policy, Requester } from "../policy/policy.ts";
import { findOwnRule, reviewOf } from "../relay/own-rule.ts";

/**
 * The terms on which a server's policy lets a composed tool reach it, if it does. The tool is the gateway's, so the
 * server need not have it.
 */
export function termsOf(
  policy: Policy,
  caller: Requester,
  name: string,
  surface?: Surface,
): { need?: Need } | undefined {
  const own = surface?.tools.get(name);
  const tool = own?.github?.composed ? own : catalogueSurface().tools.get(name);
  if (policy.mode === "observe" || !tool || !exposed(policy, tool, caller)) return undefined;
  return { need: reviewOf(policy, findOwnRule(policy, caller, name), name) };
}
