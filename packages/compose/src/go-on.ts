import { loadProgress, mayGoOn, publicIdOf } from "@hubward/changes";
import {
  carryOut,
  findSets,
  hasEnded,
  type Report,
  reportOf,
  type StagedSet,
  stepsOf,
  stepsToSend,
  wasAppliedLongAgo,
  wasUndone,
} from "@hubward/changes/sets";
import { Failure } from "@hubward/core/internal";
import type { Question } from "@hubward/mcp";
import type { Context } from "./context.ts";
import { goOnWithLone } from "./lone.ts";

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
  if (context.keeper.servers?.names.includes(latest.server)) {
    throw new Failure("conflict", `Change set ${id} is a call that was made alone.`, {
      hint: "Repeat that call unchanged.",
    });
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
    return carryOut({ ...context, rule: offer.rule }, wanted);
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
