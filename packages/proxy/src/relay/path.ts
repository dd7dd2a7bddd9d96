import {
  cannotBeStaged,
  type ChangeSet,
  type Judgement,
  notApproved,
  onlyReads,
  refuseOwnCredentials,
  Write,
} from "@hubward/changes";
import { Failure } from "@hubward/core/internal";
import type { CallToolResult, Question, ToolCall } from "@hubward/mcp";
import { failed, failureIn, ProtocolError } from "@hubward/mcp/internal";
import { errorOf } from "../decision/answer.ts";
import { interpret, toolHidden } from "../decision/call.ts";
import { type Decision, decide } from "../decision/decide.ts";
import { ruleOf } from "../decision/exposure.ts";
import { withInverse } from "../decision/surface.ts";
import {
  type CallInFlight,
  type Context,
  type Entry,
  logError,
  type Part,
  record,
  redactForHost,
  requireCredential,
  underPolicy,
} from "./context.ts";
import { apply, dispatch } from "./dispatch.ts";
import type { Lease } from "./downstream.ts";
import { describeCall, toIntent } from "./intent.ts";
import { examine } from "./judge.ts";
import { requireState } from "./lost-state.ts";
import type { Recalled } from "./memory.ts";
import { DryRunRefused } from "./own-calls.ts";
import { findResumed, howToGoOn } from "./resume.ts";
import { type Consent, seekConsent } from "./review.ts";
import { settle } from "./settle.ts";
import { recall, toStepJudgement } from "./step.ts";

type Answer = CallToolResult | Question;

/** The path of a call. Whatever goes wrong on it stops the call, and is logged as a refusal. */
export async function serve(context: Context, request: ToolCall, part?: Part): Promise<Answer> {
  const lease = context.downstream.lease(context.capabilities);
  let inFlight: CallInFlight | undefined;
  try {
    const answer = await (context.elicitations.resume(request) ??
      pass((inFlight = await receive(context, lease, request, part))));
    // A result has lost its credentials already, before its size was checked.
    return "ask" in answer ? redactForHost(context, answer) : answer;
  } catch (error) {
    const about = inFlight ? describeCall(inFlight) : { tool: request.name, arguments: request.arguments };
    return refuse(context, about, error);
  } finally {
    lease.release();
  }
}

/** The same path for a step of a change set, as far as its judgement. It throws a `Failure`. */
export async function judgeStep(context: Context, request: ToolCall, part: Part): Promise<Judgement> {
  const lease = context.downstream.lease(context.capabilities);
  let inFlight: CallInFlight | undefined;
  try {
    inFlight = await receive(context, lease, request, part);
    if (!inFlight.call.writes || (inFlight.link.surface.isHubward && !inFlight.call.isHubward)) throw onlyReads();
    refuseOwnCredentials(inFlight.call.args, context.secrets);
    const state = await recall(inFlight);
    return toStepJudgement(inFlight, state, await examine(inFlight, state, true));
  } catch (error) {
    // What the server cannot plan yet may be judged again from its arguments, so that is no refusal to log.
    if (error instanceof DryRunRefused) throw failureIn(redactForHost(context, error.result));
    const about = inFlight ? describeCall(inFlight) : { tool: request.name, arguments: request.arguments };
    throw failureIn(await refuse(context, about, error));
  } finally {
    lease.release();
  }
}

/** Reads the request as the server will. One of `resume_approval` stands for the call that was approved. */
async function receive(context: Context, lease: Lease, request: ToolCall, part?: Part): Promise<CallInFlight> {
  requireCredential(context);
  await context.elicitations.withdraw(request);
  const resumed = part ? undefined : await findResumed(context, request);
  const leased = await lease.link();
  const link = { ...leased, surface: underPolicy(context.policy, leased.surface) };
  const { tool: name, arguments: args } = resumed?.steps[0] ?? { tool: request.name, arguments: request.arguments };
  const surface = part?.step.undoes ? withInverse(link.surface, name) : link.surface;
  const call = interpret(surface, context, { name, arguments: args });
  if (context.isForScript && call.effect !== "read") throw toolHidden(call.name);
  // The server would make its steps out of the policy's sight.
  if (call.github?.composed && context.policy.mode !== "observe") throw toolHidden(call.name);
  if (call.writes && context.policy.mode !== "observe") requireState(context.lostState);
  return { context, link, request, call, rule: ruleOf(context.policy, call, call), resumed, part };
}

async function pass(inFlight: CallInFlight): Promise<Answer> {
  const { context, call, resumed } = inFlight;
  if (context.isStaging && call.writes) throw cannotBeStaged(call.name);
  const state = await recall(inFlight);
  const decision = decide(context.policy, call, state);
  if (context.policy.mode === "observe") return dispatch(inFlight, decision);
  if (call.writes || decision.verdict === "review" || resumed) return passAsChangeSet(inFlight, decision, state);
  if (decision.verdict === "refuse") throw decision.failure;
  return dispatch(inFlight, decision);
}

/** A write, or a read that needs review: settle, judge, seek consent, apply. */
async function passAsChangeSet(inFlight: CallInFlight, decision: Decision, state: Recalled): Promise<Answer> {
  const { context, request, call } = inFlight;
  refuseOwnCredentials(call.args, context.secrets);
  const write = await openWrite(inFlight);
  let step: Consent | { kind: "settled"; result: CallToolResult } | undefined;
  try {
    const result = await settle(inFlight, write, decision, state);
    step = result ? { kind: "settled", result } : await seekConsent(inFlight, write, state);
  } finally {
    // A write keeps its lease for as long as the server has it, which may outlast this request.
    if (step?.kind !== "given") await write.close();
  }

  switch (step.kind) {
    case "settled":
      return step.result;
    case "asked":
      return step.question;
    case "queued":
      return redactForHost(context, failed(notApproved(step.set, howToGoOn(context.policy))));
    case "declined":
      return failed(step.failure);
    case "withheld":
      return refuseUnder(inFlight, step.set);
    case "given": {
      const consent = step;
      return context.elicitations.run(request, (channel) =>
        apply(inFlight, write, consent, channel)
          .catch((error: unknown) => refuse(context, describeCall(inFlight), error))
          .finally(() => write.close()),
      );
    }
  }
}

/** The lease may be with the same call at another replica, whose question the host has dropped. */
function openWrite(inFlight: CallInFlight): Promise<Write> {
  const { context, request } = inFlight;
  const open = (): Promise<Write> => Write.open(context.journal, toIntent(inFlight));
  return open().catch(async (error: unknown) => {
    const isHeld = error instanceof Failure && error.code === "conflict";
    if (isHeld && (await context.elicitations.withdrawElsewhere(request))) return open();
    throw error;
  });
}

function refuseUnder(inFlight: CallInFlight, set: ChangeSet): Promise<CallToolResult> {
  const about = { ...describeCall(inFlight), reviewer: set.decision?.by };
  return refuse(inFlight.context, about, notApproved(set, howToGoOn(inFlight.context.policy)));
}

async function refuse(
  context: Context,
  about: Pick<Entry, "tool"> & Partial<Entry>,
  error: unknown,
): Promise<CallToolResult> {
  // The server's own error is no refusal, and its call is in the log.
  if (error instanceof ProtocolError) throw error;
  const result =
    error instanceof DryRunRefused
      ? error.result
      : failed(error instanceof Failure ? error : unexpected(context, error));
  const { code, message, approval_id } = errorOf(result) ?? {};
  await record(context, {
    ...about,
    ...(typeof approval_id === "string" && { approval: approval_id }),
    verdict: code === "review_required" ? "review" : "refuse",
    code: String(code),
    reason: String(message),
    dispatched: false,
  }).catch((cause: unknown) => logError(context, "A refusal could not be logged", cause));
  return redactForHost(context, result);
}

function unexpected(context: Context, error: unknown): Failure {
  logError(context, "A call was stopped", error);
  return new Failure("unavailable", "The proxy could not check or log this call, so it was not sent.", {
    hint: "Call again shortly, and tell the user if it keeps failing. The proxy's error output has the cause.",
  });
}
