import { setImmediate } from "node:timers/promises";
import {
  type ChangeSet,
  type Ending,
  isParticular,
  noteOfReviewer,
  parseUndo,
  toPins,
  type Write,
} from "@hubward/changes";
import { Failure, META, redactJson, stringifyJson } from "@hubward/core/internal";
import type { CallToolResult, Question } from "@hubward/mcp";
import { failed, ProtocolError } from "@hubward/mcp/internal";
import { errorOf } from "../decision/answer.ts";
import type { Decision } from "../decision/decide.ts";
import { withLimitsBehind } from "../decision/links.ts";
import { readsThatSettle } from "../decision/settling.ts";
import type { Rule } from "../policy/policy.ts";
import { guardChannel } from "./carried.ts";
import { type CallInFlight, logError, record, recordOutcome, redactForHost } from "./context.ts";
import { type HostChannel, withoutForms } from "./elicitations.ts";
import { describeCall } from "./intent.ts";
import { learn } from "./learn.ts";
import { cannotUndo, changeSetIn, endingOf } from "./outcome.ts";
import { oversized, withoutHidden, withoutRelayMeta } from "./results.ts";
import type { Given } from "./review.ts";
import { buildMeta, outgoing, type Outgoing, send } from "./send.ts";
import { asResult, errorForHost } from "./server-errors.ts";

export interface Exchange {
  /** As the server gave it. */
  answer: CallToolResult;
  /** As the host gets it. */
  result: CallToolResult;
  /** The server's JSON-RPC error, which the host gets in place of `result`. */
  error?: ProtocolError;
  ending: Ending;
  isCancelled: boolean;
}

/** Logs and sends a call that is no change set: a read, a dry run, or anything in observe mode. */
export async function dispatch(inFlight: CallInFlight, decision: Decision): Promise<CallToolResult | Question> {
  const { context, request, call, rule } = inFlight;
  const { verdict, reason } = decision;
  const isEnforced = context.policy.mode !== "observe";
  // In observe mode counting goes on, so that the log shows what a budget would refuse.
  const counting = verdict === "refuse" ? undefined : context.memory.countAgainstBudget(rule);
  await (isEnforced ? counting : counting?.catch(() => {}));
  const args = isEnforced && "args" in decision ? decision.args : call.wrapper ? call.args : request.arguments;
  const sent = outgoing(call, args, await buildMeta(inFlight, { canAsk: request.canAsk }));
  const code = verdict === "refuse" ? decision.failure.code : undefined;
  const line = await record(context, { ...describeCall(inFlight), verdict, code, reason, dispatched: true });

  return context.elicitations.run(request, async (channel) => {
    const { answer, result, error, ending } = await exchange(inFlight, sent, channel);
    await recordOutcome(context, line, { ...ending.outcome, change_set: changeSetIn(call, answer) });
    if (error) throw error;
    return result;
  });
}

/** Journals a change set, sends it, and journals what came of it. Once it has been sent, it throws only the server's own error. */
export async function apply(
  inFlight: CallInFlight,
  write: Write,
  consent: Given,
  channel: HostChannel,
): Promise<CallToolResult> {
  const { context, request, call, rule, part } = inFlight;
  const { admission, preview, pins, taken } = consent;
  // It has been agreed to already, so the server's own gate is answered rather than passed on.
  const isApproved = (consent.set ?? part?.grant) !== undefined && call.isHubward && call.writes;
  const canAsk = request.canAsk && (!isApproved || call.github?.requiresPerson === true);
  if (channel.signal.aborted)
    throw new Failure("unavailable", "The call was cancelled.", { hint: "Nothing was sent." });

  const added = Object.entries(admission.args).filter(([name, value]) => call.args[name] !== value);
  const set = await write.begin({
    set: consent.set,
    decision: consent.set ? undefined : (part?.grant?.decision ?? { source: "settings" }),
    reason: admission.reason,
    pins,
    baseline: Object.fromEntries(added),
    alongWith: part?.setting.isCounted
      ? undefined
      : (transaction) => context.memory.countAgainstBudget(rule, transaction),
  });
  const shown = toPins(preview?.pins);
  const note = noteOfReviewer(consent.set);
  const relay = {
    changeSet: set.id,
    approved: isApproved ? shown : undefined,
    judged: taken && shown,
    note,
    quorums: admission.quorums.filter(isParticular),
  };
  const sent = outgoing(call, admission.args, await buildMeta(inFlight, { canAsk, relay }));
  const exchanged = await exchange(
    inFlight,
    sent,
    canAsk ? channel : { ...channel, host: channel.host && withoutForms(channel.host) },
  );
  await finish(inFlight, write, set, exchanged);
  const { result, error } = exchanged;
  if (error) throw error;
  // A Hubward server has put it among the warnings of its write.
  if (!note || isApproved) return result;
  return { ...result, content: [...result.content, { type: "text", text: note }] };
}

/** A store that fails now must not hide how the write ended. It has been logged, and a repeat will settle the write. */
export async function finish(
  inFlight: CallInFlight,
  write: Write,
  set: ChangeSet,
  { answer, ending, result, isCancelled }: Exchange,
): Promise<void> {
  const { context, call, rule } = inFlight;
  const kept =
    call.writes && ending.state === "applied"
      ? { json: stringifyJson(redactJson(result, context.secrets)) }
      : undefined;
  const undo = call.isHubward
    ? parseUndo(answer._meta?.[META.undo])
    : { inverses: [], irreversible: cannotUndo(context.server) };
  try {
    await write.finish(set, { ...ending, result: kept, undo });
    if (ending.state === "applied" && !isCancelled) context.journal.markDelivered(set);
    if (ending.state === "applying" && !call.isHubward) {
      await write.awaitRead(set, readsThatSettle(rule, call));
      await context.memory.watchReads();
    }
  } catch (error) {
    logError(context, "An outcome could not be journalled", error);
  }
}

/** Sends a call, and makes its answer fit for the host. It never throws. */
export async function exchange(inFlight: CallInFlight, sent: Outgoing, channel: HostChannel): Promise<Exchange> {
  const { context, link, call } = inFlight;
  const { policy } = context;
  const isEnforced = policy.mode !== "observe";
  const limits: Partial<Rule> = isEnforced ? withLimitsBehind(policy, inFlight.rule, call) : {};
  const started = performance.now();
  // Looked up once the read has left, while the server works on it.
  const maySettle = call.effect === "read" && setImmediate().then(() => context.memory.isWatchingReads());
  const guarded = guardChannel(context, channel, call.name);
  link.noteCall();
  const reply = await send(link.connection, sent, guarded, { seconds: limits.timeout_seconds, call }).catch(
    (error: Failure | ProtocolError) => error,
  );
  if (!channel.signal.aborted) context.onReach(!(reply instanceof Failure));
  const answer =
    reply instanceof Failure ? failed(reply) : reply instanceof ProtocolError ? asResult(reply, call.writes) : reply;

  const own = withoutRelayMeta(answer);
  const shown = isEnforced ? redactForHost(context, withoutHidden(own, call, policy, link.surface)) : own;
  const tooLarge = oversized(shown, limits.result_limits?.max_result_bytes);
  const error =
    reply instanceof ProtocolError && !tooLarge
      ? await errorForHost(context, reply, channel.host, call.name)
      : tooLarge;
  let result = error instanceof Failure ? failed(error) : shown;
  try {
    await learn(context, call, sent, answer, { isShown: !tooLarge, maySettle: await maySettle });
  } catch (cause) {
    logError(context, "A result could not be remembered", cause);
    // What was read might be private, and the flow rule would never know. A write must still be reported.
    const hint = "Call again shortly, and tell the user if it keeps failing.";
    if (!call.writes)
      result = failed(new Failure("unavailable", "The proxy could not note this read, so it is withheld.", { hint }));
  }

  const { state, outcome } = endingOf(call, answer, reply instanceof Error);
  const code = errorOf(result)?.code;
  const logged = {
    ...outcome,
    ...(typeof code === "string" && { code: code.slice(0, 64) }),
    duration_ms: Math.round(performance.now() - started),
  };
  return {
    answer,
    result,
    error: error instanceof ProtocolError ? error : undefined,
    isCancelled: channel.signal.aborted,
    ending: { state, outcome: answer.isError || call.writes ? redactJson(logged, context.secrets) : logged },
  };
}
