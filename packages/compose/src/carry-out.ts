import { type Intent, loadProgress, mayGoOn, newId, publicIdOf, Write } from "@hubward/changes";
import { Failure } from "@hubward/core/internal";
import type { Question } from "@hubward/mcp";
import { seekConsent } from "./consent.ts";
import { hasEnded, undoHasBegun, wasUndone } from "./failures.ts";
import { digestOf, findSets, isBeingUndone, stepsOf, stepsToSend } from "./find.ts";
import type { Context, Job, StagedSet, Wanted } from "./job.ts";
import { goOnWithLone } from "./lone.ts";
import { wasAppliedLongAgo } from "./receipts.ts";
import { isFinished, nothingToDo, type Report, reportOf } from "./report.ts";
import { mayResume, run } from "./run.ts";

const RESUMING = { reason: "It goes on under the consent that it has.", pins: {}, baseline: {} };

/** Takes a set as far as it can go in one call. The same steps again go on with the same set, until that has ended. */
export async function carryOut(context: Context, wanted: Wanted): Promise<Report | Question> {
  const { journal } = context;
  const write = await Write.open(journal, toIntent(context, wanted));
  try {
    const earlier = write.unsettled ?? write.standing ?? write.asked ?? write.preview;
    const id = wanted.id ?? (earlier ? publicIdOf(earlier) : newId());
    const progress = await journal.use((store) => loadProgress(store, id));
    const job: Job = { ...context, ...wanted, id, isNew: !wanted.id && !earlier, progress };
    // Only an undo can have none.
    if (job.steps.length === 0) return nothingToDo(job, { leftOut: {} });

    const begun = write.unsettled && publicIdOf(write.unsettled) === id ? write.unsettled : undefined;
    if (begun?.state === "applied") journal.markDelivered(begun);
    if (begun?.state === "applied" || (!begun && isFinished(job))) return reportOf(job, { isRepeat: true });
    if (begun && (await isBeingUndone(job))) throw undoHasBegun(id);
    if (begun && mayResume(job, begun)) {
      if (context.confirm === false) return reportOf(job);
      return await run(job, write, await write.begin({ set: begun, intent: begun, ...RESUMING }));
    }
    return await seekConsent(job, write);
  } finally {
    await write.close();
  }
}

/** Goes on with the caller's set of this id. */
export async function goOn(context: Context, id: string): Promise<Report | Question> {
  if (context.staged?.id === id) return applyStaged(context, context.staged);
  const sets = await findSets(context, id);
  const [latest] = sets;
  if (!latest.composition) return goOnWithLone(context, latest);
  const { keeper } = context.keeper.owner();
  if (latest.keeper !== keeper) {
    throw new Failure(
      "conflict",
      `Change set ${id} was proposed ${keeper === "server" ? "through" : "without"} a proxy.`,
      {
        hint: "Go on with it in the same way, so that the same policy judges it.",
      },
    );
  }
  if (sets.some(({ state }) => state === "undone")) throw wasUndone(id);
  const open = latest.state === "applied" ? undefined : sets.find(mayGoOn);
  const { tool, title, undoes, irreversible } = latest.composition;
  const steps = open ? stepsToSend(open) : stepsOf(latest);
  const wanted = { tool, title, undoes, irreversible, id: publicIdOf(latest), steps };
  if (open) {
    // An undo stays on the terms of its own tool, whichever goes on with it.
    const offer = await context.keeper.findOffer(tool, context.request);
    if (!offer) throw new Failure("forbidden", `${tool} is not on offer here.`, { hint: "Tell the user." });
    return carryOut({ ...context, need: offer.need }, wanted);
  }
  if (!sets.some(({ attempt }) => attempt?.outcome?.outcome === "ok")) throw hasEnded(latest);
  const progress = await context.journal.use((store) => loadProgress(store, wanted.id));
  return reportOf({ ...context, ...wanted, isNew: false, progress }, { isRepeat: true });
}

async function applyStaged(context: Context, staged: StagedSet): Promise<Report | Question> {
  const wanted = { ...staged, tool: "apply_changes" };
  if (!(await wasAppliedLongAgo(context, staged))) return carryOut(context, wanted);
  const progress = new Map(staged.steps.map(({ id }) => [id, { status: "done" } as const]));
  return reportOf({ ...context, ...wanted, isNew: false, progress }, { isRepeat: true });
}

function toIntent({ keeper }: Context, { tool, title, undoes, steps }: Wanted): Intent {
  const [first = { tool, arguments: {} }, ...others] = steps;
  return {
    ...keeper.owner(),
    steps: [first, ...others],
    composition: { tool, title, undoes },
    digest: digestOf({ tool, undoes, steps }),
    targetKey: "",
    effect: "write",
  };
}
