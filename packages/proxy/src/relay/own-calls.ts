import { movedPins, type Need, parseNeed, toPins } from "@hubward/changes";
import { Failure, isObject, type JsonObject, META } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { ProtocolError } from "@hubward/mcp/internal";
import { errorOf, memberAt, valueOf } from "../decision/answer.ts";
import { requireUnmoved, observedVersions } from "../decision/bindings.ts";
import { interpret } from "../decision/call.ts";
import { checksContents, needsServer } from "../decision/commits.ts";
import type { Decision } from "../decision/decide.ts";
import type { CallInFlight } from "./context.ts";
import { learnSources } from "./learn.ts";
import type { Recalled } from "./memory.ts";
import { withoutRelayMeta } from "./results.ts";
import { buildMeta, outgoing, type Outgoing, send } from "./send.ts";

/** The server's own refusal of a dry run, which is also its answer to the write. */
export class DryRunRefused extends Error {
  readonly result: CallToolResult;

  constructor(result: CallToolResult) {
    super("The server refused the call's dry run.");
    this.result = result;
  }
}

/** Repeats the reads that a write is bound to, and throws if what they show has moved. */
export async function revalidate(inFlight: CallInFlight, { observations }: Recalled): Promise<void> {
  const { context, link } = inFlight;
  for (const observation of observations.filter(({ version }) => Object.keys(version).length > 0)) {
    const read = interpret(link.surface, context, observation.read);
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

/** A Hubward server's dry run, whole, and whose consent that server would want. */
export async function fetchPreview(
  inFlight: CallInFlight,
  decision: Decision,
  { wantsCode = false } = {},
): Promise<{ preview?: JsonObject; need?: Need; taken?: JsonObject[]; code?: unknown }> {
  const { context, call, rule, part } = inFlight;
  if (!call.isHubward || !call.writes) return {};
  const args = { ...("args" in decision ? decision.args : call.args), confirm: false };
  const relay = {
    isForReview: true,
    isFromArguments: part?.setting.isFromArguments,
    isOnDeletedBranch: part?.setting.isOnDeletedBranch,
    isStaged: context.isStaging,
    wantsContents: checksContents(rule, call),
    wantsCode,
  };
  const meta = await buildMeta(inFlight, { canAsk: false, relay });
  const result = await sendOwnCall(inFlight, outgoing(call, args, meta));
  // The caller sees an error, and the preview of a step.
  if (result.isError || (part && !part.grant)) await learnSources(context, call, result);
  if (result.isError) throw new DryRunRefused(withoutRelayMeta(result));
  const value = valueOf(result);
  const [preview, warnings] = [memberAt(value, "preview"), memberAt(value, "warnings")];
  const need = parseNeed(result._meta?.[META.need]);
  const files = result._meta?.[META.taken];
  const taken = needsServer(call) && Array.isArray(files) ? files.filter(isObject) : undefined;
  if (!isObject(preview)) return {};
  const code = result._meta?.[META.code];
  return { preview: { ...preview, ...(warnings !== undefined && { warnings }) }, need, taken, code };
}

/** A way to read the code that a write merges or approves, if it does. Only a review is worth the second dry run. */
export function codeReader(
  inFlight: CallInFlight,
  { admission, preview }: { admission: Decision; preview?: JsonObject },
): (() => Promise<JsonObject | undefined>) | undefined {
  if (inFlight.call.effect === "write" || memberAt(preview, "target.changed_files") === undefined) return undefined;
  return async () => {
    const again = await fetchPreview(inFlight, admission, { wantsCode: true });
    const isSame = movedPins(toPins(preview?.pins), toPins(again.preview?.pins)).length === 0;
    return isSame && isObject(again.code) ? again.code : undefined;
  };
}

/** A read of the proxy's own, whose answer the caller does not see. */
function sendOwnCall({ link, request, rule }: CallInFlight, read: Outgoing): Promise<CallToolResult> {
  return send(link.connection, read, { signal: request.signal }, { seconds: rule.timeout_seconds }).catch(
    (error: unknown) => {
      if (error instanceof ProtocolError)
        throw new Failure("unavailable", error.message, { hint: "Nothing was written. Call again." });
      throw error;
    },
  );
}
