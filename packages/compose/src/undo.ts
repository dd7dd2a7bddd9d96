import { type ChangeSet, isUnsettled, journalIdOf, publicIdOf } from "@hubward/changes";
import { carryOut, findSets, type Report, stepsOf } from "@hubward/changes/sets";
import type { NotUndone } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Question } from "@hubward/mcp";
import type { Context } from "./context.ts";
import { type Reversal, weighDeletions } from "./own-branches.ts";
import { followRemade } from "./remade.ts";

/** A step that has been sent, with its own entry in the journal. */
interface Sent {
  step: string;
  write: ChangeSet;
}

/** Proposes the inverses of a set's writes, last first, as a new set. */
export async function undo(context: Context, named: string): Promise<Report | Question> {
  const sets = await findSets(context, named, context.isOperator);
  const [set] = sets;
  const id = set.composition ? publicIdOf(set) : set.id;
  const sent = await findSent(context, set);
  if (sent.length === 0) {
    throw new Failure("conflict", `Nothing of change set ${id} has been written.`, {
      hint: "There is nothing to undo.",
    });
  }
  refuseOtherHost(context, id, sent);
  // Its steps would go on landing behind the undo.
  const lease = await context.journal.takeLease(set);
  if (!lease) throw new Failure("conflict", `Change set ${id} is still running.`, { hint: "Wait for its result." });
  try {
    const inverses = sent.toReversed().flatMap((one) => inversesOf(one, context));
    const { steps, staying } = await weighDeletions(context, followRemade(inverses));
    const irreversible = [...sent.flatMap(findIrreversible), ...staying];
    return await carryOut(context, { tool: context.request.name, undoes: id, steps, irreversible });
  } finally {
    await lease.release();
  }
}

/** An operator finds the sets of every server on the store, and another GitHub may have a repository of the same name. */
function refuseOtherHost({ host: here }: Context, id: string, sent: Sent[]): void {
  const other = sent.map(({ write }) => write.attempt?.undo?.host).find((host) => host && host !== here);
  if (here === undefined || other === undefined) return;
  throw new Failure(
    "conflict",
    `Change set ${id} was written to ${other}, not ${here}. Name that host with --gh-host.`,
    {
      hint: "Nothing was undone.",
    },
  );
}

async function findSent({ journal }: Context, set: ChangeSet): Promise<Sent[]> {
  const sent: Sent[] = [];
  for (const step of stepsOf(set)) {
    const attempts = set.composition
      ? await journal.find({ keeper: set.keeper, relay_id: journalIdOf(publicIdOf(set), step) })
      : [set];
    // An inverse has one name in all undos, and another of them may have sent it.
    const own = attempts.filter(({ partOf }) => !step.undoes || partOf === publicIdOf(set));
    const write = own.find((one) => one.attempt?.outcome?.written || isInDoubt(one));
    if (write) sent.push({ step: step.id, write });
  }
  return sent;
}

function isInDoubt(write: ChangeSet): boolean {
  return write.state === "unknown" || (write.state === "applying" && isUnsettled(write));
}

function inversesOf({ step, write }: Sent, { keeper }: Context): Reversal[] {
  const inverses = isInDoubt(write) ? [] : (write.attempt?.undo?.inverses ?? []);
  return inverses.map(({ tool, arguments: args, expects, reverts, remakes }, position) => ({
    // No id that a caller gives has a dot.
    id: inverses.length > 1 ? `${step}.${position + 1}` : step,
    ...(keeper.servers && { server: write.server }),
    tool,
    arguments: args,
    undoes: { write: write.id, position, step, expects },
    reverts,
    remakes,
  }));
}

function findIrreversible({ step, write }: Sent): NotUndone[] {
  const { inverses = [], irreversible = "The journal has no way back from it." } = write.attempt?.undo ?? {};
  if (isInDoubt(write)) return [{ step, reason: "It is not known whether it has landed. Going on with it finds out." }];
  return inverses.length > 0 ? [] : [{ step, reason: irreversible }];
}
