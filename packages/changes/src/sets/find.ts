import { catalogue, normalise } from "@hubward/core";
import { callDigest, digest, Failure } from "@hubward/core/internal";
import { type ChangeSet, joinEntries, publicIdOf } from "../change-set.ts";
import { tooLongToKeep } from "./failures.ts";
import type { Context, Job, SetStep, Wanted } from "./job.ts";

/** All that is stored of a set, the newest first. Another caller's is not found, unless `isAnyones`. */
export async function findSets(
  { journal, keeper }: Context,
  id: string,
  isAnyones = false,
): Promise<[ChangeSet, ...ChangeSet[]]> {
  const mine = isAnyones ? {} : { caller: keeper.owner().caller };
  const [named] = await journal.find({ ...mine, id });
  const target = named ? publicIdOf(named) : id;
  const family = named && !named.composition ? [named] : await journal.find({ ...mine, target });
  const [latest, ...others] = family.toSorted((a, b) => b.createdAt - a.createdAt);
  // Behind a proxy, the server that has previewed a lone write has another name than the proxy gives it.
  const servers = [keeper.owner().server, ...(keeper.servers?.names ?? [])];
  const isHere = latest && (isAnyones || servers.includes(latest.server) || family.every(({ attempt }) => !attempt));
  if (isHere) return [latest, ...others];
  throw new Failure("not_found", `You have no change set ${id}.`, {
    hint: "Give the `change_set` of one of your own results. The journal forgets them in time.",
  });
}

/** Whether anyone has begun an undo of the set, which would know nothing of steps that land after it. */
export async function hasUndoBegun({ journal, id }: Job): Promise<boolean> {
  const undo = digestOf({ tool: "undo_changes", undoes: id, steps: [] });
  const undos = await journal.find({ digest: undo, states: ["applying", "partial", "applied"] });
  return undos.some(({ state, attempt }) => state !== "applied" || attempt?.outcome?.written);
}

export function stepsOf({ steps }: ChangeSet): SetStep[] {
  return steps.map((step, index) => ({ ...step, id: step.id ?? String(index + 1) }));
}

/** Throws unless the journal has them as they were given, which it has not if one holds a credential. */
export function stepsToSend(set: ChangeSet): SetStep[] {
  const { tool = "", undoes } = set.composition ?? {};
  const steps = stepsOf(set);
  if (digestOf({ tool, undoes, steps }) !== set.digest) throw tooLongToKeep(tool);
  return steps;
}

/** Equal for calls that ask for the same set. */
export function digestOf({ tool, undoes, steps }: Wanted): string {
  const [first, ...others] = steps;
  const batch = first?.tool === tool && catalogue.get(tool);
  return batch
    ? callDigest(batch, normalise(batch, joinEntries([first, ...others]).arguments).args)
    : digest([tool, undoes ?? steps]);
}
