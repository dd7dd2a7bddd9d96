import { META } from "@hubward/core/internal";
import type { Question } from "@hubward/mcp";
import { type Intent, publicIdOf } from "../change-set.ts";
import { newId } from "../ledger.ts";
import { loadProgress } from "../progress.ts";
import { parseRelay } from "../relay.ts";
import { Write } from "../write.ts";
import { seekConsent } from "./consent.ts";
import { undoHasBegun } from "./failures.ts";
import { digestOf, hasUndoBegun } from "./find.ts";
import type { Context, Job, Wanted } from "./job.ts";
import { isFinished, nothingToDo, type Report, reportOf } from "./report.ts";
import { mayResume, run } from "./run.ts";

const RESUMING = { reason: "It goes on under the consent that it has.", pins: {}, baseline: {} };

/** Takes a set as far as it can go in one call. The same steps again go on with the same set, until that has ended. */
export async function carryOut(context: Context, wanted: Wanted): Promise<Report | Question> {
  const { journal } = context;
  const write = await Write.open(journal, await toIntent(context, wanted));
  try {
    const earlier = write.unsettled ?? write.standing ?? write.asked ?? write.preview;
    const id = wanted.id ?? (earlier ? publicIdOf(earlier) : newId());
    const progress = await journal.use((store) => loadProgress(store, id));
    const job: Job = { ...context, ...wanted, id, isNew: !wanted.id && !earlier, progress };
    // Only an undo can have none.
    if (job.steps.length === 0) return nothingToDo(job, { leftOut: {}, refused: {} });

    const begun = write.unsettled && publicIdOf(write.unsettled) === id ? write.unsettled : undefined;
    if (begun?.state === "applied") journal.markDelivered(begun);
    if (begun?.state === "applied" || (!begun && isFinished(job))) return reportOf(job, { isRepeat: true });
    job.isUndone = begun && (await hasUndoBegun(job));
    if (job.isUndone && begun?.state !== "applying") throw undoHasBegun(id);
    if (begun && mayResume(job, begun)) {
      if (context.confirm === false) return reportOf(job);
      return await run(job, write, await write.begin({ set: begun, intent: begun, ...RESUMING }));
    }
    return await seekConsent(job, write);
  } finally {
    await write.close();
  }
}

async function toIntent(
  { keeper, journal, request }: Context,
  { tool, title, undoes, steps }: Wanted,
): Promise<Intent> {
  const shared = parseRelay(request.meta?.[META.relay])?.journal;
  const [first = { tool, arguments: {} }, ...others] = steps;
  return {
    ...keeper.owner(),
    groups: keeper.groups?.(),
    steps: [first, ...others],
    composition: { tool, title, undoes },
    digest: digestOf({ tool, undoes, steps }),
    targetKey: "",
    effect: "write",
    isLoggedByProxy: shared !== undefined && shared === (await journal.identify()),
  };
}
