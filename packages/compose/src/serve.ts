import { setMaxListeners } from "node:events";
import { callOf, type Keeper, publicIdOf } from "@hubward/changes";
import {
  carryOut,
  encode,
  progressReporter,
  locateSteps,
  readTitle,
  refuseTooMany,
  type Report,
} from "@hubward/changes/sets";
import { catalogue, normalise, validate } from "@hubward/core";
import { Failure, type JsonObject } from "@hubward/core/internal";
import type { CallToolResult, Question, ToolCall } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import type { ComposeOptions, Context } from "./context.ts";
import { goOn } from "./go-on.ts";
import { undo } from "./undo.ts";

const ANSWER_WITHIN_MS = 40_000;

/** Answers a call of a composed tool, unless that is not on offer. */
export async function serve(
  asSent: ToolCall,
  callAlone: Context["callAlone"],
  keeper: Keeper,
  options: ComposeOptions,
): Promise<CallToolResult | Question | undefined> {
  const deadline = Math.min(
    performance.now() + (options.answerWithinMs ?? ANSWER_WITHIN_MS),
    asSent.answerBy ?? Infinity,
  );
  try {
    const request = asSent.name === "resume_approval" ? await findResumed(asSent, keeper) : asSent;
    const offer = request && (await keeper.findOffer(request.name, request));
    const tool = request && catalogue.get(request.name);
    if (!offer || !tool) return undefined;

    // Many steps listen for the cancellation at once, which Node would take for a leak.
    setMaxListeners(0, request.signal);
    return await encode(offer, async () => {
      const normalised = normalise(tool, request.arguments);
      refuseTooMany(normalised.args.steps);
      const { args } = await validate(tool, normalised);
      const confirm = typeof args.confirm === "boolean" ? args.confirm : undefined;
      const context: Context = {
        ...options,
        keeper,
        journal: await keeper.openJournal(),
        // The progress of a step would be taken for that of the set.
        request: { ...request, onProgress: undefined },
        callAlone,
        reportProgress: progressReporter(request),
        confirm,
        maxResultBytes: offer.maxResultBytes,
        need: offer.need,
        deadline,
      };
      return dispatch(context, args);
    });
  } catch (error) {
    if (error instanceof Failure) return failed(error);
    throw error;
  }
}

async function dispatch(
  context: Context,
  { title, steps, change_set: id, script }: JsonObject,
): Promise<Report | Question> {
  const tool = context.request.name;
  if (typeof script === "string") return (await import("./script/run-script.ts")).runScript(context, script);
  if (typeof id === "string") return tool === "undo_changes" ? undo(context, id) : goOn(context, id);
  return carryOut(context, { tool, title: readTitle(title), steps: await locateSteps(context, steps) });
}

/** The call that goes on with a set, if that is what a proxy's `resume_approval` names. */
async function findResumed(request: ToolCall, keeper: Keeper): Promise<ToolCall | undefined> {
  const { approval_id: id, ...others } = request.arguments;
  const owner = keeper.owner();
  const isPlain = typeof id === "string" && /^[\da-f]+$/.test(id) && Object.keys(others).length === 0;
  const [set] = isPlain && owner.keeper === "proxy" ? await (await keeper.openJournal()).find({ ...owner, id }) : [];
  if (!set?.composition) return undefined;
  const { tool } = callOf(set);
  return { ...request, name: tool, arguments: { change_set: set.composition.undoes ?? publicIdOf(set) } };
}
