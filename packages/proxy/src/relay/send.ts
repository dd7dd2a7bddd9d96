import { LOOKS_FIRST, type Relay } from "@hubward/changes";
import { codeOf, Failure, type JsonObject, messageOf, META, type NamedCall } from "@hubward/core/internal";
import type { CallToolResult, Connection } from "@hubward/mcp";
import type { Call } from "../decision/call.ts";
import { flowMode } from "../decision/flow.ts";
import { withLimitsBehind } from "../decision/links.ts";
import type { Policy } from "../policy/policy.ts";
import type { CallInFlight } from "./context.ts";
import type { HostChannel } from "./elicitations.ts";
import { relayed } from "./results.ts";

/** A call as it goes to the server. */
export interface Outgoing extends NamedCall {
  meta?: JsonObject;
}

/** JSON-RPC's codes for a request that was never run. */
const NOT_RUN: unknown[] = [-32_600, -32_601, -32_602];

export function outgoing({ name, wrapper }: Call, args: JsonObject, meta?: JsonObject): Outgoing {
  return wrapper
    ? { name: wrapper, arguments: { tool: name, arguments: args }, meta }
    : { name, arguments: args, meta };
}

/** What a Hubward server is asked for, so that the policy can be kept without refusing its answer. */
export async function buildMeta(
  { context: { policy, journal }, call, rule }: CallInFlight,
  { canAsk, relay }: { canAsk: boolean; relay?: Relay },
): Promise<JsonObject | undefined> {
  if (!call.isHubward) return undefined;
  const isLimited = policy.mode !== "observe" && !relay?.isForReview;
  const limit = isLimited ? withLimitsBehind(policy, rule, call).result_limits?.max_result_bytes : undefined;
  const shared = call.effect === "read" ? undefined : await journal.identify();
  return {
    [META.relay]: { ...flowRelay(policy), journal: shared, ...relay } satisfies Relay,
    ...(limit && { [META.maxResultBytes]: limit }),
    ...(!canAsk && { [META.canAsk]: false }),
  };
}

/** The flow rule is the policy's to keep or to turn off, so the server leaves it alone. */
export function flowRelay(policy: Policy): Relay {
  return { judgesFlow: policy.mode !== "observe", wantsSources: flowMode(policy) !== "allow" };
}

/** Throws a `Failure` if no result comes. The clock stops while a person is being asked. */
export async function send(
  connection: Connection,
  sent: Outgoing,
  channel: HostChannel,
  { seconds, call }: { seconds?: number; call?: Call },
): Promise<CallToolResult> {
  const late = seconds === undefined ? undefined : new AbortController();
  const startClock = (): NodeJS.Timeout | undefined =>
    seconds === undefined ? undefined : setTimeout(() => late?.abort(), seconds * 1000);
  let clock = startClock();
  const { onQuestion } = channel;
  try {
    const result = await connection.callTool(sent.name, sent.arguments, {
      meta: sent.meta,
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
    throw failureOf(error, why, call);
  } finally {
    clearTimeout(clock);
  }
}

function failureOf(error: unknown, why: string | undefined, call: Call | undefined): Failure {
  const message = why ?? messageOf(error);
  if (NOT_RUN.includes(codeOf(error))) {
    return new Failure("invalid_arguments", message, {
      hint: "The server did not run the call. Correct it and call again.",
    });
  }
  return call?.writes
    ? new Failure("outcome_unknown", message, {
        hint: call.isHubward
          ? LOOKS_FIRST
          : "The write may have landed. Read its target to see; until then it cannot be repeated.",
      })
    : new Failure("unavailable", message, { hint: "Call again, and tell the user if it keeps failing." });
}
