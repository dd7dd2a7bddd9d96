import { callOf, type Keeper, publicIdOf } from "@hubward/changes";
import {
  carryOut,
  findResumed,
  locateSteps,
  readTitle,
  refuseTooMany,
  type Report,
  serveSet,
  withEntries,
} from "@hubward/changes/sets";
import { catalogue, normalise, type Tool, validate } from "@hubward/core";
import type { CallToolResult, Question, ToolCall } from "@hubward/mcp";
import type { ComposeOptions, Context } from "./context.ts";
import { goOn } from "./go-on.ts";
import { undo } from "./undo.ts";

/** Answers a call of a composed tool, unless that is not on offer. */
export function serve(
  asSent: ToolCall,
  callAlone: Context["callAlone"],
  keeper: Keeper,
  options: ComposeOptions,
): Promise<CallToolResult | Question | undefined> {
  return serveSet(keeper, options, async () => {
    const request = asSent.name === "resume_approval" ? await findCallThatResumes(asSent, keeper) : asSent;
    const tool = request && catalogue.get(request.name);
    if (!request || !tool?.composed) return undefined;
    return { request, work: (context) => dispatch({ ...options, ...context, callAlone }, tool) };
  });
}

async function dispatch(given: Context, tool: Tool): Promise<Report | Question> {
  const normalised = normalise(tool, given.request.arguments);
  refuseTooMany(normalised.args.steps);
  const { title, steps, change_set: id, script, confirm } = (await validate(tool, normalised)).args;
  const context = { ...given, confirm: typeof confirm === "boolean" ? confirm : undefined };
  if (typeof script === "string") return (await import("./script/run-script.ts")).runScript(context, script);
  if (typeof id === "string") return tool.name === "undo_changes" ? undo(context, id) : goOn(context, id);
  return carryOut(context, {
    tool: tool.name,
    title: readTitle(title),
    steps: withEntries(await locateSteps(context, steps)),
  });
}

async function findCallThatResumes(request: ToolCall, keeper: Keeper): Promise<ToolCall | undefined> {
  const set = await findResumed(request, keeper);
  const change_set = set && (set.composition?.undoes ?? publicIdOf(set));
  return set && { ...request, name: callOf(set).tool, arguments: { change_set } };
}
