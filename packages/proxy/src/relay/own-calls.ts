import { Failure, isObject, type JsonObject } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { errorOf, memberAt, valueOf } from "../decision/answer.ts";
import { requireUnmoved, observedVersions } from "../decision/bindings.ts";
import { type Call, interpret } from "../decision/call.ts";
import type { Decision } from "../decision/decide.ts";
import { ruleOf } from "../decision/exposure.ts";
import { destinationOf } from "../decision/places.ts";
import type { CallInFlight } from "./context.ts";
import type { Recalled } from "./memory.ts";
import { outgoing, type Outgoing, send } from "./send.ts";

/** The server's own refusal of a dry run, which is also its answer to the write. */
export class DryRunRefused extends Error {
  readonly result: CallToolResult;

  constructor(result: CallToolResult) {
    super("The server refused the call's dry run.");
    this.result = result;
  }
}

/** Repeats the reads that a write is bound to, and throws if what they show has moved. */
export async function lookAgain(inFlight: CallInFlight, { observations }: Recalled): Promise<void> {
  const { context, link } = inFlight;
  for (const observation of observations.filter(({ version }) => Object.keys(version).length > 0)) {
    const read = interpret(link.surface, context.caller, observation.read);
    const result = await sendOwnCall(inFlight, observation.read);
    const versions = observedVersions(context.policy, read, result);
    if (result.isError && versions.length === 0 && errorOf(result)?.code !== "not_found") {
      throw new Failure("unavailable", `The proxy could not check that ${observation.key} is unchanged.`, {
        hint: "Nothing was written. Read it again, then call again.",
      });
    }
    requireUnmoved(observation, versions);
  }
}

/** A Hubward server's dry run. The server then holds a confirmed write to the state that this showed. */
export async function previewOf(inFlight: CallInFlight, decision: Decision): Promise<JsonObject | undefined> {
  const { call } = inFlight;
  if (!call.isHubward || !call.writes) return undefined;
  const result = await sendOwnCall(
    inFlight,
    outgoing(call, { ...("args" in decision ? decision.args : call.args), confirm: false }),
  );
  if (result.isError) throw new DryRunRefused(result);
  const [preview, warnings] = ["preview", "warnings"].map((name) => memberAt(valueOf(result), name));
  // Only the warnings say that a diff has been cut.
  return isObject(preview) ? { ...preview, ...(warnings !== undefined && { warnings }) } : undefined;
}

export function showsPrivateDestination(call: Call, { repository, public: isPublic }: JsonObject = {}): boolean {
  return isPublic === false && typeof repository === "string" && repository.toLowerCase() === destinationOf(call);
}

/** A read of the proxy's own, whose answer the caller does not see. */
function sendOwnCall({ context, link, request, call }: CallInFlight, read: Outgoing): Promise<CallToolResult> {
  const seconds = ruleOf(context.policy, call, call).timeout_seconds;
  return send(link.connection, read, { signal: request.signal, onQuestion: false }, { seconds, writes: false });
}
