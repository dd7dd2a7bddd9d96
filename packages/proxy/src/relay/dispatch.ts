import { setImmediate } from "node:timers/promises";
import { Failure, type JsonObject } from "@hubward/core/internal";
import type { AuditOutcome } from "@hubward/core/formats";
import type { CallToolResult, Question } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import { errorOf } from "../decision/answer.ts";
import type { Rule } from "../policy/policy.ts";
import { logError, outward, type CallInFlight, record, recordOutcome } from "./context.ts";
import { learn } from "./learn.ts";
import type { HostChannel } from "./parking.ts";
import { oversized, withoutHidden } from "./results.ts";
import { isOutcomeUnknown, outgoing, type Outgoing, send, metaFor } from "./send.ts";

/** Logs the decision and sends the call. Once it has been sent, nothing throws. */
export async function dispatch(
  inFlight: CallInFlight,
  rule: Rule,
  args: JsonObject,
  { isApproved }: { isApproved: boolean },
): Promise<CallToolResult | Question> {
  const { context, request, call, entry } = inFlight;
  const number = await record(context, { ...entry, dispatched: true }).catch(async (error: unknown) => {
    if (call.writes) await context.memory.conclude(rule, call, { isKnown: true });
    throw error;
  });

  // A person has agreed already, so the server's own gate is answered rather than passed on.
  const confirms = isApproved && call.isHubward && call.writes && !call.github?.requiresPerson;
  const meta = metaFor(context.policy, rule, call, request.canAsk && !confirms);
  const sent = outgoing(call, confirms ? { ...args, confirm: true } : args, meta);

  return context.parking.run(request, async ({ signal, onQuestion, onProgress }) => {
    const channel: HostChannel = {
      signal,
      onQuestion: !confirms && onQuestion,
      onProgress: onProgress && ((progress) => onProgress(outward(context, progress))),
    };
    const started = performance.now();
    const { result, ...outcome } = await exchange(inFlight, rule, sent, channel);
    await recordOutcome(context, number, { ...outcome, duration_ms: Math.round(performance.now() - started) });
    return result;
  });
}

interface Outcome extends Pick<AuditOutcome, "outcome" | "code"> {
  result: CallToolResult;
}

async function exchange(
  { context, link, call }: CallInFlight,
  rule: Rule,
  sent: Outgoing,
  channel: HostChannel,
): Promise<Outcome> {
  const isEnforced = context.policy.mode !== "observe";
  const seconds = isEnforced ? rule.timeout_seconds : undefined;
  // Looked up once the read has left, while the server works on it.
  const maySettle = call.effect === "read" && setImmediate().then(() => context.memory.hasUnsettled());
  const answer = await send(link.connection, sent, channel, { seconds, writes: call.writes }).catch(
    (error: unknown) => {
      if (error instanceof Failure) return failed(error);
      throw error;
    },
  );
  const outcome = isOutcomeUnknown(call, answer) ? "unknown" : answer.isError ? "error" : "ok";
  const shown = isEnforced ? outward(context, withoutHidden(answer, call, context.policy, link.surface)) : answer;
  const tooLarge = isEnforced ? oversized(shown, rule.result_limits?.max_result_bytes) : undefined;

  let result = tooLarge ? failed(tooLarge) : shown;
  try {
    if (call.writes) await context.memory.conclude(rule, call, { isKnown: outcome !== "unknown" });
    await learn(context, call, sent, answer, { isShown: !tooLarge, maySettle: await maySettle });
  } catch (error) {
    logError(context, "A result could not be remembered", error);
    // What was read might be private, and the flow rule would never know. A write must still be reported.
    if (!call.writes)
      result = failed(
        new Failure("unavailable", "The proxy could not note this read, so it is withheld.", {
          hint: "Tell the user.",
        }),
      );
  }
  const code = errorOf(result)?.code;
  return { result, outcome, ...(typeof code === "string" && { code: outward(context, code).slice(0, 64) }) };
}
