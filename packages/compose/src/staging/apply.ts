import { type Compose, type Keeper, toPins } from "@hubward/changes";
import { readSteps, readTitle, type StagedSet, survey, withEntries } from "@hubward/changes/sets";
import type { StagedChanges } from "@hubward/core/formats";
import type { ReviewStep } from "@hubward/core/outline";
import { compose } from "../compose.ts";
import { changeSetOf, contextFor } from "./context.ts";
import { requireHost } from "./file.ts";

/** What a file asks for. Throws if it is for another host, or its steps do not fit together. */
export function toStagedSet(path: string, file: StagedChanges, host: string): StagedSet {
  requireHost(path, file, host);
  const id = changeSetOf(file);
  const steps = readSteps(file.steps).map((step, index) => ({
    ...step,
    staged: { changeSet: id, pins: toPins(file.steps[index]?.pins) },
  }));
  return { id, title: readTitle(file.title), steps: withEntries(steps) };
}

/** The `compose` for a person or a job that runs the store. `apply_changes` knows a `staged` set by its id. */
export function asOperator(staged?: StagedSet): Compose {
  const elsewhere = { isReadElsewhere: true };
  return (service, keeper) =>
    compose(
      service,
      {
        ...keeper,
        judge: (step, request, setting) => keeper.judge(step, request, { ...setting, ...(step.staged && elsewhere) }),
        send: (step, request, grant) => keeper.send(step, request, { ...grant, ...(step.staged && elsewhere) }),
      },
      { isOperator: true, staged },
    );
}

/** Judges a file's steps, but for those that were `sent`, as things stand now. It throws a `Failure` if one is refused. */
export async function previewStaged(keeper: Keeper, staged: StagedSet, sent: string[]): Promise<ReviewStep[]> {
  const tool = "apply_changes";
  const request = { name: tool, arguments: {}, canAsk: true, signal: new AbortController().signal };
  const context = await contextFor(keeper, request, Infinity);
  const progress = new Map(sent.map((id) => [id, { status: "done" } as const]));
  const found = await survey({ ...context, ...staged, tool, isNew: true, progress });
  if ("ask" in found) throw new Error(found.ask.message);
  return found.previews.map((step) => ({ ...step, arguments: staged.steps[step.position - 1]?.arguments ?? {} }));
}
