import type { Judgement } from "../keeper.ts";
import { toPins } from "../relay.ts";
import { type Footprint, footprintOf, resourcesIn, restsOnLabels, withoutPath } from "./footprint.ts";
import type { SetStep } from "./job.ts";
import type { Reference, StandIns } from "./references.ts";

/** A step, and how it stands to those before it. */
export interface Placed {
  step: SetStep;
  /** With stand-ins for the references that are still open. */
  filled: SetStep;
  position: number;
  references: Reference[];
  footprint: Footprint;
  /** The steps that it refers to, and for each thing that it uses the last step to change that. */
  after: string[];
  isInNewRepository: boolean;
  /** An earlier step moves a branch that it takes from, so what it would take now is not what it will. */
  takesFromEarlier: boolean;
  /** It commits to a branch that an earlier step deletes, and so makes that anew from the default branch. */
  isOnDeletedBranch: boolean;
  /** Whether a branch, or the branch of a file, is one that an earlier step creates. */
  isOnNewBranch: (resource: string) => boolean;
}

export function placeSteps(steps: SetStep[], isLeft: (step: SetStep) => boolean, standIns: StandIns): Placed[] {
  const lastToChange = new Map<string, string>();
  const repositories = new Map<string, string>();
  const branches = new Map<string, number>();
  const deleted = new Set<string>();
  const lastOnIssues = new Map<string | undefined, string>();
  return steps.flatMap((step, index): Placed[] => {
    if (!isLeft(step)) return [];
    const filled = standIns.fill(step);
    const footprint = footprintOf(filled);
    const references = standIns.openIn(step);
    const maker = repositories.get(footprint.repository?.split("/")[1] ?? "");
    const sources = [
      maker,
      countsIssues(step) ? lastOnIssues.get(footprint.repository) : undefined,
      // The steps that fill in what has been made anew name it in other ways.
      step.undoes?.remade && steps.slice(0, index).findLast(isLeft)?.id,
      ...references.map((one) => one.step),
      ...footprint.uses.map((name) => lastToChange.get(name)),
    ];
    const takesFromEarlier = footprint.sources.some((name) => lastToChange.has(name));
    const isOnDeletedBranch = !step.tool.endsWith("_branch") && footprint.changes.some((name) => deleted.has(name));

    for (const name of footprint.changes) {
      if (step.tool === "delete_branch") deleted.add(name);
      else deleted.delete(name);
      lastToChange.set(name, step.id);
      if (step.tool === "create_branch" && !branches.has(name)) branches.set(name, index);
    }
    if (step.tool === "issue_write") lastOnIssues.set(footprint.repository, step.id);
    if (footprint.makesRepository) repositories.set(footprint.makesRepository, step.id);
    return [
      {
        step,
        filled,
        position: index + 1,
        references,
        footprint,
        after: [...new Set(sources.filter((id) => id !== undefined))],
        isInNewRepository: maker !== undefined,
        takesFromEarlier,
        isOnDeletedBranch,
        isOnNewBranch: (name) => (branches.get(withoutPath(name)) ?? Infinity) < index,
      },
    ];
  });
}

/** An undo deletes a label or milestone only if no issue has it, which the steps before it may bring about. */
function countsIssues({ undoes }: SetStep): boolean {
  return Object.values(undoes?.expects ?? {}).some((pins) => "issues" in pins);
}

/** Adds to `after` what only pins show: that two steps name one thing in different ways, or that one rests on a label that another changes. */
export function followPins(steps: (Placed & { judgement: Judgement })[]): void {
  const lastToPin = new Map<string, string>();
  const lastOnLabels = new Map<string | undefined, string>();
  for (const one of steps) {
    const relabelling = restsOnLabels(one.judgement.preview) ? lastOnLabels.get(one.footprint.repository) : undefined;
    if (relabelling !== undefined && !one.after.includes(relabelling)) one.after.push(relabelling);
    if (one.step.tool === "label_write") lastOnLabels.set(one.footprint.repository, one.step.id);
    for (const name of resourcesIn(toPins(one.judgement.preview.pins))) {
      const earlier = lastToPin.get(name);
      if (earlier !== undefined && !one.after.includes(earlier)) one.after.push(earlier);
      lastToPin.set(name, one.step.id);
    }
  }
}
