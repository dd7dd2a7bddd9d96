import { LOOKS_FIRST, type Relay } from "@hubward/changes";
import { Failure, type JsonObject, messageOf, META, type NamedCall } from "@hubward/core/internal";
import type { CallToolResult, Connection } from "@hubward/mcp";
import { NotSent, ProtocolError } from "@hubward/mcp/internal";
import type { Call } from "../decision/call.ts";
import { flowMode } from "../decision/flow.ts";
import { withLimitsBehind } from "../decision/links.ts";
import type { Policy } from "../policy/policy.ts";
import { withClock } from "./clock.ts";
import type { CallInFlight } from "./context.ts";
import type { HostChannel } from "./elicitations.ts";
import { relayed } from "./results.ts";

/** A call as it goes to the server. */
export interface Outgoing extends NamedCall {
  meta?: JsonObject;
}

export function outgoing({ name, wrapper }: Call, args: JsonObject, meta?: JsonObject): Outgoing {
  return wrapper
    ? { name: wrapper, arguments: { tool: name, arguments: args }, meta }
    : { name, arguments: args, meta };
}

/** What a Hubward server is asked for, so that the policy can be kept without refusing its answer. */
export async function buildMeta(
  { context: { policy, journal, isForScript }, call, rule, part }: CallInFlight,
  { canAsk, relay }: { canAsk: boolean; relay?: Relay },
): Promise<JsonObject | undefined> {
  if (!call.isHubward) return undefined;
  const isLimited = policy.mode !== "observe" && !relay?.isForReview;
  const limit = isLimited ? withLimitsBehind(policy, rule, call).result_limits?.max_result_bytes : undefined;
  const shared = call.effect === "read" ? undefined : await journal.identify();
  return {
    [META.relay]: {
      ...flowRelay(policy),
      journal: shared,
      isForScript,
      undoes: part?.step.undoes?.write,
      pass: part?.setting.pass,
      grantsAllowance: part?.grant?.grantsAllowance,
      ...relay,
    } satisfies Relay,
    ...(limit && { [META.maxResultBytes]: limit }),
    ...(!canAsk && { [META.canAsk]: false }),
  };
}

/** The flow rule is the policy's to keep or to turn off, so the server leaves it alone. */
export function flowRelay(policy: Policy): Relay {
  return { judgesFlow: policy.mode !== "observe", wantsSources: flowMode(policy) !== "allow" };
}

/** Throws the server's own `ProtocolError`, or a `Failure` if no answer comes. */
export async function send(
  connection: Connection,
  sent: Outgoing,
  channel: HostChannel,
  { seconds, call }: { seconds?: number; call?: Call },
): Promise<CallToolResult> {
  const meta = channel.meta ? { ...channel.meta, ...sent.meta } : sent.meta;
  try {
    return relayed(
      await withClock(channel, seconds, (timed) => connection.callTool(sent.name, sent.arguments, { ...timed, meta })),
    );
  } catch (error) {
    throw error instanceof ProtocolError ? error : failureOf(error, channel.signal.aborted, call);
  }
}

function failureOf(error: unknown, isCancelled: boolean, call: Call | undefined): Failure {
  const message = isCancelled ? "The call was cancelled." : messageOf(error);
  if (error instanceof NotSent)
    return new Failure("unavailable", message, {
      hint: "The call was not run. Call again, and tell the user if it keeps failing.",
    });
  return call?.writes
    ? new Failure("outcome_unknown", message, {
        hint: call.isHubward
          ? LOOKS_FIRST
          : "The write may have landed. Read its target to see; until then it cannot be repeated.",
      })
    : new Failure("unavailable", message, { hint: "Call again, and tell the user if it keeps failing." });
}
