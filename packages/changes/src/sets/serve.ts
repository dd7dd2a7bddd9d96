import { setMaxListeners } from "node:events";
import { Failure } from "@hubward/core/internal";
import type { CallToolResult, Question, ToolCall } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import type { ChangeSet } from "../change-set.ts";
import type { Keeper } from "../keeper.ts";
import { encode } from "./encode.ts";
import type { Context, RunOptions } from "./job.ts";
import { progressReporter } from "./progress-notices.ts";
import type { Report } from "./report.ts";

const ANSWER_WITHIN_MS = 40_000;

/** A call, and the work on a set that it asks for. */
export interface Task {
  request: ToolCall;
  work: (context: Context) => Promise<Report | Question>;
}

/** Answers the call that `findTask` gives, unless there is none or its tool is not on offer. */
export async function serveSet(
  keeper: Keeper,
  options: RunOptions,
  findTask: () => Promise<Task | undefined>,
): Promise<CallToolResult | Question | undefined> {
  const answerBy = performance.now() + (options.answerWithinMs ?? ANSWER_WITHIN_MS);
  try {
    const task = await findTask();
    const offer = task && (await keeper.findOffer(task.request.name, task.request));
    if (!offer) return undefined;
    const { request, work } = task;

    // Many steps listen for the cancellation at once, which Node would take for a leak.
    setMaxListeners(0, request.signal);
    return await encode(offer, async () =>
      work({
        ...options,
        keeper,
        journal: await keeper.openJournal(),
        // The progress of a step would be taken for that of the set.
        request: { ...request, onProgress: undefined },
        reportProgress: progressReporter(request),
        confirm: undefined,
        maxResultBytes: offer.maxResultBytes,
        host: offer.host,
        rule: offer.rule,
        deadline: Math.min(answerBy, request.answerBy ?? Infinity),
      }),
    );
  } catch (error) {
    if (error instanceof Failure) return failed(error);
    throw error;
  }
}

/** The set of several steps that a call of a proxy's `resume_approval` names, if it names one. */
export async function findResumed({ arguments: args }: ToolCall, keeper: Keeper): Promise<ChangeSet | undefined> {
  const { approval_id: id, ...others } = args;
  const owner = keeper.owner();
  const isPlain = typeof id === "string" && /^[\da-f]+$/.test(id) && Object.keys(others).length === 0;
  const [set] = isPlain && owner.keeper === "proxy" ? await (await keeper.openJournal()).find({ ...owner, id }) : [];
  return set?.composition && set;
}
