import { type ChangeSet, type Grant, type Journal, redactArguments, type Setting, type Step } from "@hubward/changes";
import { Failure, messageOf, redact, redactJson } from "@hubward/core/internal";
import type { AuditDecision, AuditOutcome } from "@hubward/core/formats";
import type { ClientCapabilities, ToolCall } from "@hubward/mcp";
import { withEscapesBlocked } from "../authoring/check.ts";
import type { Call } from "../decision/call.ts";
import type { Surface } from "../decision/surface.ts";
import type { Policy, Requester, Rule } from "../policy/policy.ts";
import type { Records } from "../records/index.ts";
import type { Downstream, Link } from "./downstream.ts";
import type { ProxyCaller } from "./downstreams.ts";
import type { LostState } from "./lost-state.ts";
import type { Memory } from "./memory.ts";
import type { PendingElicitations } from "./elicitations.ts";

/** Everything that serving one request of one caller may use. */
export interface Context extends Requester, Pick<ProxyCaller, "lacksCredential"> {
  server: string;
  /** The policy in force when the request came. */
  policy: Policy;
  /** What the server may be told of the request's host. The proxy's own looks at the server have none. */
  capabilities?: ClientCapabilities;
  /** A script reads the result, and no model. */
  isForScript?: boolean;
  /** The running set of which the call is a step. */
  changeSet?: string;
  downstream: Downstream;
  lostState: LostState;
  memory: Memory;
  elicitations: PendingElicitations;
  records: Records;
  journal: Journal;
  /** Writes are judged for a file, and none is passed on. */
  isStaging: boolean;
  secrets: readonly string[];
  /** Hears whether the server has answered a call. */
  onReach: (isReached: boolean) => void;
  log: (line: string) => void;
}

export type Entry = Omit<AuditDecision, "type" | "server" | "caller" | "groups" | "policy">;

/** A call on its way through the proxy. */
export interface CallInFlight {
  context: Context;
  link: Link;
  request: ToolCall;
  call: Call;
  rule: Rule;
  /** The approval that `resume_approval` named. */
  resumed?: ChangeSet;
  part?: Part;
}

/** A call's place in a change set. It has a `grant` once it is to be sent. */
export interface Part {
  step: Step;
  setting: Setting;
  grant?: Grant;
}

/** The server's tools, for which it may not have to run. A call goes by those of its lease instead. */
export async function findSurface({ downstream, policy, capabilities }: Context): Promise<Surface> {
  return underPolicy(policy, (await downstream.look(capabilities)).surface);
}

export function underPolicy(policy: Policy, listed: Surface): Surface {
  const surface = withEscapesBlocked(policy, listed);
  return policy.settings.pin_tools === false ? { ...surface, held: new Set() } : surface;
}

/** Whatever the policy's mode, the proxy's own credential does not stand in for one that the caller must bring. */
export function requireCredential({ lacksCredential: lack }: Context): void {
  if (lack) throw new Failure(lack.code, lack.message, { hint: lack.hint });
}

/** Writes a decision to the audit log, and returns its number. Nothing is sent on until this has returned. */
export function record({ records, server, caller, groups, policy, secrets }: Context, entry: Entry): Promise<number> {
  const { arguments: args, ...rest } = entry;
  const logged = { ...redactJson(rest, secrets), arguments: args && redactArguments(args, secrets) };
  return records.audit.decision({ server, caller, groups, policy: policy.version, ...logged });
}

/** Logs how the call on line `number` ended. It has run by now, so a failure to log must not hide its result. */
export function recordOutcome(
  context: Context,
  number: number,
  outcome: Omit<AuditOutcome, "type" | "decision">,
): Promise<void> {
  return context.records.audit
    .outcome(number, outcome)
    .catch((error: unknown) => logError(context, "An outcome could not be logged", error));
}

/** `value` as it may go to the host. */
export function redactForHost<Value>({ policy, secrets }: Context, value: Value): Value {
  return policy.mode === "observe" || policy.settings.redact_credentials === false ? value : redactJson(value, secrets);
}

/** For the operator. The caller is not told, since it could do nothing about it. */
export function logError({ log, secrets }: Context, what: string, error: unknown): void {
  log(redact(`${what}: ${messageOf(error)}`, secrets));
}
