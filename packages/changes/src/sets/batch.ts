import { catalogue, normalise } from "@hubward/core";
import type { CallToolResult, Question, ToolCall } from "@hubward/mcp";
import { callOf, isUnsettled, isWaiting } from "../change-set.ts";
import { withoutConfirm } from "../describe.ts";
import { notApproved } from "../failures.ts";
import type { Keeper } from "../keeper.ts";
import { carryOut } from "./carry-out.ts";
import { split } from "./entries.ts";
import { stepsToSend } from "./find.ts";
import { findResumed, serveSet, type Task } from "./serve.ts";

/** Answers a batch of several entries, or the `resume_approval` of one. Any other call is left to the service. */
export function serveBatch(request: ToolCall, keeper: Keeper): Promise<CallToolResult | Question | undefined> {
  return serveSet(keeper, {}, async () =>
    request.name === "resume_approval" ? findResumedBatch(request, keeper) : toTask(request),
  );
}

function toTask(request: ToolCall): Task | undefined {
  const { name, arguments: args } = request;
  const tool = catalogue.get(name);
  const confirm = tool && normalise(tool, args).args.confirm;
  const steps = split({ id: "1", tool: name, arguments: withoutConfirm(args) }, "");
  if (!steps || (confirm !== undefined && typeof confirm !== "boolean")) return undefined;
  return { request, work: (context) => carryOut({ ...context, confirm }, { tool: name, steps }) };
}

async function findResumedBatch(request: ToolCall, keeper: Keeper): Promise<Task | undefined> {
  const set = await findResumed(request, keeper);
  if (!set || set.composition?.tool !== set.steps[0].tool) return undefined;
  // What was named by its id is never queued afresh.
  if (!isWaiting(set) && !isUnsettled(set)) throw notApproved(set);
  const { tool } = callOf(set);
  return {
    request: { ...request, name: tool },
    work: (context) => carryOut(context, { tool, steps: stepsToSend(set) }),
  };
}
