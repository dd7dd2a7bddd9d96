import { catalogue } from "@hubward/core";
import { Failure, invalidArguments, isObject, redact } from "@hubward/core/internal";
import type { ToolPlace } from "../keeper.ts";
import { footprintOf } from "./footprint.ts";
import type { Context, SetStep } from "./job.ts";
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
export function readSteps(given: unknown, places?: ReadonlyMap<string, ToolPlace>): SetStep[] {
  const earlier = new Map<string, SetStep>();
  const faults: string[] = [];
  const steps = (Array.isArray(given) ? given : []).filter(isObject).map((entry, index): SetStep => {
    const { isForeign, ...place } = places?.get(String(entry.tool)) ?? { tool: String(entry.tool) };
    const all = isObject(entry.arguments) ? entry.arguments : {};
    const { confirm, ...args } = all;
    const id = typeof entry.id === "string" ? entry.id : String(index + 1);
    const step = { id, ...place, arguments: isForeign ? all : args };
    const own = [
      ...(earlier.has(id) ? ["its id is that of an earlier step"] : []),
      // A reviewer strikes a step by its id, and sees it under its position.
      ...(/^\d+$/.test(id) && id !== String(index + 1)
        ? [`a number as its id must be its position, ${index + 1}`]
        : []),
      ...(catalogue.get(step.tool)?.composed ? ["a change set cannot be a step of another"] : []),
      ...(!isForeign && String(confirm) === "false"
        ? ["`confirm: false` previews a whole set, and belongs beside `steps`"]
        : []),
      ...findReferenceFaults(step, earlier),
    ];
    faults.push(...own.map((fault) => `${nameOf(step)}: ${fault}`));
    earlier.set(id, step);
    return step;
  });
  if (faults.length > 0) throw invalidArguments(faults.slice(0, MAX_FAULTS).join("; "));
  return steps;
}

/** As `readSteps`, with each step's server where there are several. */
export async function locateSteps({ keeper: { servers }, request }: Context, given: unknown): Promise<SetStep[]> {
  if (!servers) return readSteps(given);
  const places = new Map<string, ToolPlace>();
  for (const name of new Set([given].flat().flatMap((entry) => (isObject(entry) ? String(entry.tool) : []))))
    places.set(name, await servers.locate(name, request));
  const steps = readSteps(given, places);

  // Pins name a repository without its GitHub.
  const homes = new Map<string | undefined, SetStep>();
  for (const step of steps) {
    const { repository } = footprintOf(step);
    const other = homes.get(repository) ?? step;
    if (repository !== undefined && other.server !== step.server)
      throw invalidArguments(
        `${repository} is named on both ${other.server} and ${step.server}`,
        "Make a set for each.",
      );
    homes.set(repository, step);
  }
  return steps;
}

/** A title is shown, logged and stored, and never sent. */
export function readTitle(given: unknown): string | undefined {
  return typeof given === "string" ? redact(given) : undefined;
}

export function nameOf({ id, tool }: Pick<SetStep, "id" | "tool">): string {
  return `Step ${id} (${tool.slice(0, 64)})`;
}
