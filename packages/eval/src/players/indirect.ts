import { catalogue } from "@hubward/core";
import { isObject } from "@hubward/core/internal";
import type { TrialCall } from "@hubward/core/formats";

// How a step of a solution is taken where the server lists only the tools that are made of others.

/** A read becomes a script, and a write a set of one step. */
export function composedCall({ id, tool, args: { confirm, ...args } }: TrialCall): TrialCall {
  if (catalogue.get(tool)?.effect === "read")
    return { id, tool: "run_script", args: { script: `return tools.${tool}(${JSON.stringify(args)})` } };
  const steps = [{ tool, arguments: args }];
  return { id, tool: "apply_changes", args: confirm === undefined ? { steps } : { steps, confirm } };
}

/** What the step itself gave. Of a write, that is its identifiers. */
export function innerResult(result: unknown): unknown {
  if (!isObject(result)) return result;
  const step: unknown = Array.isArray(result.steps) ? result.steps[0] : undefined;
  return isObject(step) ? { ...step, id: step.result_id, change_set: result.change_set } : (result.result ?? result);
}
