import { codeOf, Failure, type JsonObject, messageOf, META, type NamedCall } from "@hubward/core/internal";
import type { CallToolResult, Connection } from "@hubward/mcp";
import { errorOf, textOf } from "../decision/answer.ts";
import type { Call } from "../decision/call.ts";
import type { Policy, Rule } from "../policy/policy.ts";
import type { HostChannel } from "./parking.ts";
import { relayed } from "./results.ts";

/** A call as it goes to the server. */
export interface Outgoing extends NamedCall {
  meta?: JsonObject;
}

/** JSON-RPC's codes for a request that was never run. */
const NOT_RUN: unknown[] = [-32_600, -32_601, -32_602];

/** How another server words a failure between itself and its API, after which a write may have landed. */
const BROKEN_OFF = /\bEOF\b|connection reset|ECONNRESET|socket hang up|timed? ?out|deadline exceeded|: 50[0234] /i;

export function outgoing({ name, wrapper }: Call, args: JsonObject, meta?: JsonObject): Outgoing {
  return wrapper
    ? { name: wrapper, arguments: { tool: name, arguments: args }, meta }
    : { name, arguments: args, meta };
}

/** What a Hubward server is asked for, so that the policy can be kept without refusing its answer. */
export function metaFor(
  { settings, mode }: Policy,
  { result_limits }: Rule,
  call: Call,
  canAsk: boolean,
): JsonObject | undefined {
  if (!call.isHubward) return undefined;
  const limit = mode === "observe" ? undefined : result_limits?.max_result_bytes;
  return {
    ...(limit && { [META.maxResultBytes]: limit }),
    ...(settings.flow && { [META.flowLabels]: true }),
    ...(!canAsk && { [META.canAsk]: false }),
  };
}

/** Throws a `Failure` if no result comes. The clock stops while a person is being asked. */
export async function send(
  connection: Connection,
  call: Outgoing,
  channel: HostChannel,
  { seconds, writes }: { seconds?: number; writes: boolean },
): Promise<CallToolResult> {
  const late = seconds === undefined ? undefined : new AbortController();
  const startClock = (): NodeJS.Timeout | undefined =>
    seconds === undefined ? undefined : setTimeout(() => late?.abort(), seconds * 1000);
  let clock = startClock();
  const { onQuestion } = channel;
  try {
    const result = await connection.callTool(call.name, call.arguments, {
      meta: call.meta,
      signal: late ? AbortSignal.any([channel.signal, late.signal]) : channel.signal,
      onProgress: channel.onProgress,
      onQuestion:
        onQuestion &&
        (async (ask, signal) => {
          clearTimeout(clock);
          const reply = await onQuestion(ask, signal);
          clock = startClock();
          return reply;
        }),
    });
    return relayed(result);
  } catch (error) {
    const why = channel.signal.aborted
      ? "The call was cancelled."
      : late?.signal.aborted
        ? `The server did not answer within ${seconds} seconds.`
        : undefined;
    throw failureOf(error, why, writes);
  } finally {
    clearTimeout(clock);
  }
}

function failureOf(error: unknown, why: string | undefined, writes: boolean): Failure {
  const message = why ?? messageOf(error);
  if (NOT_RUN.includes(codeOf(error))) {
    return new Failure("invalid_arguments", message, {
      hint: "The server did not run the call. Correct it and call again.",
    });
  }
  return writes
    ? new Failure("outcome_unknown", message, {
        hint: "The write may have landed. Read its target to see; until then it cannot be repeated.",
      })
    : new Failure("unavailable", message, { hint: "Call again, and tell the user if it keeps failing." });
}

export function isOutcomeUnknown(call: Call, result: CallToolResult): boolean {
  if (!call.writes || !result.isError) return false;
  const code = errorOf(result)?.code;
  return typeof code === "string" ? code === "outcome_unknown" : BROKEN_OFF.test(textOf(result));
}
