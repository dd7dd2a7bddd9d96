import { redact, redactJson } from "@hubward/core";
import type { AuditDecision } from "@hubward/core/formats";
import type { ToolCall } from "@hubward/mcp";
import type { Call } from "../decision/call.ts";
import type { Policy } from "../policy/policy.ts";
import type { Records } from "../records/index.ts";
import type { Downstream, Link } from "./downstream.ts";
import type { Memory } from "./memory.ts";
import type { Parking } from "./parking.ts";

/** Everything that serving one request of one caller may use. */
export interface Desk {
  caller: string;
  server: string;
  /** The policy in force when the request came. */
  policy: Policy;
  downstream: Downstream;
  memory: Memory;
  parking: Parking;
  records: Records;
  secrets: readonly string[];
  log: (line: string) => void;
}

export type Entry = Omit<AuditDecision, "type" | "server" | "caller" | "policy">;

/** A call on its way through the proxy. */
export interface Passage {
  desk: Desk;
  link: Link;
  request: ToolCall;
  call: Call;
  /** What the log will say of it, filled in as that becomes known. */
  entry: Entry;
}

export async function linkOf({ downstream, policy }: Desk): Promise<Link> {
  const link = await downstream.link();
  return policy.settings.pin_tools === false ? { ...link, surface: { ...link.surface, held: new Set() } } : link;
}

/** Writes a decision to the audit log, and returns its number. Nothing is sent on until this has returned. */
export function record({ records, server, caller, policy, secrets }: Desk, entry: Entry): Promise<number> {
  return records.audit.decision({ server, caller, policy: policy.version, ...redactJson(entry, secrets) });
}

/** `value` as it may go to the host. */
export function outward<Value>({ policy, secrets }: Desk, value: Value): Value {
  return policy.mode === "observe" || policy.settings.redact_credentials === false ? value : redactJson(value, secrets);
}

/** For the operator. The caller is not told, since it could do nothing about it. */
export function logTrouble({ log, secrets }: Desk, what: string, error: unknown): void {
  log(redact(`${what}: ${error instanceof Error ? error.message : String(error)}`, secrets));
}
