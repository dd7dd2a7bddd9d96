import { catalogue } from "@hubward/core";
import { Failure, invalidArguments, isObject, redact } from "@hubward/core/internal";
import type { SetStep } from "./job.ts";
import { findReferenceFaults } from "./references.ts";

const MAX_STEPS = 500;
const MAX_FAULTS = 20;

export function refuseTooMany(steps: unknown): void {
  if (!Array.isArray(steps) || steps.length <= MAX_STEPS) return;
  throw new Failure("too_large", `A change set has at most ${MAX_STEPS} steps, and this has ${steps.length}.`, {
    hint: "Split it into several sets.",
  });
}

/** The `steps` of a call that has been validated. Throws one failure that names what no tool's own schema can see. */
export function readSteps(given: unknown): SetStep[] {
  const earlier = new Map<string, SetStep>();
  const faults: string[] = [];
  const steps = (Array.isArray(given) ? given : []).filter(isObject).map((entry, index): SetStep => {
    const { confirm, ...args } = isObject(entry.arguments) ? entry.arguments : {};
    const id = typeof entry.id === "string" ? entry.id : String(index + 1);
    const step = { id, tool: String(entry.tool), arguments: args };
    const own = [
      ...(earlier.has(id) ? ["its id is that of an earlier step"] : []),
      // A reviewer strikes a step by its id, and sees it under its position.
      ...(/^\d+$/.test(id) && id !== String(index + 1)
        ? [`a number as its id must be its position, ${index + 1}`]
        : []),
      ...(catalogue.get(step.tool)?.composed ? ["a change set cannot be a step of another"] : []),
      ...(String(confirm) === "false" ? ["`confirm: false` previews a whole set, and belongs beside `steps`"] : []),
      ...findReferenceFaults(step, earlier),
    ];
    faults.push(...own.map((fault) => `${nameOf(step)}: ${fault}`));
    earlier.set(id, step);
    return step;
  });
  if (faults.length > 0) throw invalidArguments(faults.slice(0, MAX_FAULTS).join("; "));
  return steps;
}

/** A title is shown, logged and stored, and never sent. */
export function readTitle(given: unknown): string | undefined {
  return typeof given === "string" ? redact(given) : undefined;
}

export function nameOf({ id, tool }: Pick<SetStep, "id" | "tool">): string {
  return `Step ${id} (${tool.slice(0, 64)})`;
}
