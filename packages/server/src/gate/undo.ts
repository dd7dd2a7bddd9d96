import { type Inverse, type Pins, type Undo, writesCredential } from "@hubward/changes";
import type { Preview } from "@hubward/core";
import { operationOf, qualify } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import type { Plan } from "../operation.ts";

const HELD_CREDENTIAL = "What it replaces holds a credential, which is not kept.";

/** What a preview says of the way back. */
export function describeUndo(call: Call, plan: Partial<Plan<object>>): Pick<Preview, "irreversible" | "undo_leaves"> {
  const { irreversible, leaves } = toUndo(call, plan, {});
  return { irreversible, undo_leaves: leaves };
}

/** The way back as it is journalled: first with what the plan knows, and again once there is a `result`. */
export function toUndo({ tool, args, host }: Call, plan: Partial<Plan<object>>, pins: Pins, result?: object): Undo {
  const facts = operationOf(tool, args);
  const inverses = (result && plan.undoWith?.(result)) ?? plan.undo ?? [];
  const isSecret = inverses.some((inverse) => writesCredential(inverse.arguments));
  const irreversible = facts.irreversible ?? plan.irreversible ?? (isSecret ? HELD_CREDENTIAL : undefined);
  if (irreversible) return { inverses: [], irreversible };
  const { undoLeaves = facts.undoLeaves } = plan;
  return {
    inverses: inverses.map((inverse) => place(inverse, pins)),
    leaves: undoLeaves ?? undefined,
    host: host.name,
  };
}

/** Ties an inverse to the very repository that was written to, whatever has its name later. */
function place({ expects = {}, ...inverse }: Inverse, pins: Pins): Inverse {
  const [name = "", identity] = Object.entries(pins).find(([, values]) => "repository_id" in values) ?? [];
  const own = Object.entries(expects).map(([resource, values]) => [qualify(name, resource), values] as const);
  return { ...inverse, expects: { ...Object.fromEntries(own), ...(identity && { [name]: identity }) } };
}
