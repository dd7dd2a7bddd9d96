import { footprintOf, renameSources, type SetStep, StandIns } from "@hubward/changes/sets";
import { catalogue, normalise } from "@hubward/core";
import { callDigest, digest } from "@hubward/core/internal";

/** A step as a call gives it. Without an id, the call's other steps know it by its place in the call. */
export type Given = Omit<SetStep, "id"> & { id?: string };

/** These add to what is there, so a later step for the same issue does not take them back. */
const ADDS = /^add_|review/;

/** `staged` and then `given`, whose steps keep their ids where those are free, and are else named by their place. */
export function append(staged: SetStep[], given: Given[]): SetStep[] {
  const taken = new Set(staged.map(({ id }) => id));
  const reserved = new Set([...taken, ...given.map(({ id }) => id)]);
  const ids = given.map(({ id }, index) => {
    // A later call could not tell a number from a place among its own steps.
    if (id !== undefined && !taken.has(id) && !/^\d+$/.test(id)) return id;
    let place = staged.length + index + 1;
    while (reserved.has(`s${place}`)) place += 1;
    reserved.add(`s${place}`);
    return `s${place}`;
  });
  return [...staged, ...named(given, ids)];
}

/**
 * The steps that an earlier call with the same steps has staged. A call is no repeat if it gives a step a new id, or if
 * a step staged since has changed the same thing, as in close, reopen, close.
 */
export function findRepeat(staged: SetStep[], given: Given[]): SetStep[] | undefined {
  const ids = new Set(staged.map(({ id }) => id));
  if (given.some(({ id }) => id !== undefined && !ids.has(id) && !/^\d+$/.test(id))) return undefined;
  for (let start = staged.length - given.length; start >= 0; start--) {
    const earlier = staged.slice(start, start + given.length);
    if (earlier.some(({ tool }, index) => tool !== given[index]?.tool)) continue;
    const again = named(
      given,
      earlier.map(({ id }) => id),
    );
    if (earlier.some((step, index) => digestOf(step) !== digestOf(again[index] ?? step))) continue;
    return isOvertaken(earlier, staged.slice(start + given.length), new StandIns(staged, new Map()))
      ? undefined
      : earlier;
  }
  return undefined;
}

function named(given: Given[], ids: string[]): SetStep[] {
  const names = new Map<string, string>();
  return given.map(({ tool, arguments: args, id: own }, index) => {
    const step = renameSources({ id: ids[index] ?? "", tool, arguments: args }, names);
    names.set(own ?? String(index + 1), step.id);
    return step;
  });
}

function digestOf({ tool: name, arguments: args }: SetStep): string {
  const tool = catalogue.get(name);
  return tool ? callDigest(tool, normalise(tool, args).args) : digest([name, args]);
}

function isOvertaken(steps: SetStep[], later: SetStep[], standIns: StandIns): boolean {
  function changedBy(step: SetStep): string[] {
    const { changes } = footprintOf(standIns.fill(step));
    const files = changes.filter((name) => /@[^:]*:/.test(name));
    return ADDS.test(step.tool) ? [] : files.length > 0 ? files : changes;
  }
  const changed = new Set(later.flatMap(changedBy));
  // One step that was overtaken is no reason to make the others twice.
  return steps.every((step) => changedBy(step).some((name) => changed.has(name)));
}
