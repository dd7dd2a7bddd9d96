import { Failure } from "@hubward/core/internal";
import type { CallToolResult, Question, ToolCall } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import { errorOf } from "../decision/answer.ts";
import { interpret } from "../decision/call.ts";
import { type Decision, decide, leakOf } from "../decision/decide.ts";
import { ruleOf } from "../decision/exposure.ts";
import { withLimitsBehind } from "../decision/links.ts";
import { lookAgain, previewOf, DryRunRefused, showsPrivateDestination } from "./own-calls.ts";
import { type Context, type Entry, linkOf, logError, outward, type CallInFlight, record } from "./context.ts";
import { dispatch } from "./dispatch.ts";
import { approvalToResume, notApproved } from "./resume.ts";
import { review } from "./review.ts";

/** The path of a call: interpret, recall, decide, look again, review, dispatch. Whatever goes wrong on it stops the call. */
export async function serve(context: Context, request: ToolCall): Promise<CallToolResult | Question> {
  const entry: Entry = {
    tool: request.name,
    arguments: request.arguments,
    verdict: "refuse",
    reason: "",
    dispatched: false,
  };
  try {
    const answer = await (context.parking.resume(request) ?? pass(context, request, entry));
    // A result has lost its credentials already, before its size was checked.
    return "ask" in answer ? outward(context, answer) : answer;
  } catch (error) {
    return outward(context, await stop(context, entry, error));
  }
}

async function pass(context: Context, request: ToolCall, entry: Entry): Promise<CallToolResult | Question> {
  const { policy, memory } = context;
  await context.parking.withdraw(request);
  const link = await linkOf(context);
  const resumed = await approvalToResume(context, request);
  if (resumed) Object.assign(entry, { tool: resumed.tool, arguments: resumed.arguments, approval: resumed.id });

  const call = interpret(link.surface, context.caller, { name: entry.tool, arguments: entry.arguments ?? {} });
  const rule = ruleOf(policy, call, call);
  Object.assign(
    entry,
    { tool: call.name, effect: call.effect, rule: rule.name },
    call.faults.length === 0 && { arguments: call.args },
  );
  if (resumed?.state === "denied") {
    entry.reviewer = resumed.review?.reviewer;
    throw notApproved(resumed);
  }
  const inFlight = { context, link, request, call, entry };
  const state = await memory.recall(policy, rule, call);
  // A proxy that died in mid-write never said which read would settle it.
  if (state.isUnsettled) await memory.noteUnsettled(rule, call);
  let decision = decide(policy, call, state);
  if (policy.mode === "observe") return observe(inFlight, decision);

  const isOnlyFlow = decision.verdict === "refuse" && decision.failure.code === "flow_blocked";
  const wantsPreview = decision.verdict === "review" || isOnlyFlow || (resumed && decision.verdict === "allow");
  if (decision.verdict !== "refuse") await lookAgain(inFlight, state);
  const preview = wantsPreview ? await previewOf(inFlight, decision) : undefined;
  if (leakOf(policy, call, state) && showsPrivateDestination(call, preview)) {
    decision = decide(policy, call, { ...state, isDestinationPrivate: true });
  }
  if (decision.verdict === "refuse") throw decision.failure;

  Object.assign(entry, { verdict: decision.verdict, reason: decision.reason });
  const isReviewed = decision.verdict === "review" || resumed !== undefined;
  const question = isReviewed ? await review(inFlight, decision, { state, preview, resumed }) : undefined;
  if (question) return record(context, entry).then(() => question);
  await memory.reserve(rule, call);
  return dispatch(inFlight, withLimitsBehind(policy, rule, call), decision.args, { isApproved: isReviewed });
}

async function observe(inFlight: CallInFlight, decision: Decision): Promise<CallToolResult | Question> {
  const { context, call, request, entry } = inFlight;
  const { verdict, reason, rule } = decision;
  Object.assign(entry, { verdict, reason }, verdict === "refuse" && { code: decision.failure.code });
  // Counting goes on, so that the log shows what a budget would refuse.
  if (verdict !== "refuse") await context.memory.reserve(rule, call).catch(() => {});
  return dispatch(inFlight, rule, call.wrapper ? call.args : request.arguments, { isApproved: false });
}

async function stop(context: Context, entry: Entry, error: unknown): Promise<CallToolResult> {
  const result =
    error instanceof DryRunRefused
      ? error.result
      : failed(error instanceof Failure ? error : unexpected(context, error));
  const { code, message } = errorOf(result) ?? {};
  const isWaiting = code === "review_required";
  const refusal: Entry = {
    ...entry,
    verdict: isWaiting ? "review" : "refuse",
    code: String(code),
    reason: isWaiting ? entry.reason : String(message),
    dispatched: false,
  };
  await record(context, refusal).catch((cause: unknown) => logError(context, "A refusal could not be logged", cause));
  return result;
}

function unexpected(context: Context, error: unknown): Failure {
  logError(context, "A call was stopped", error);
  return new Failure("unavailable", "The proxy could not check or log this call, so it was not sent.", {
    hint: "Tell the user. The proxy's error output has the cause.",
  });
}
