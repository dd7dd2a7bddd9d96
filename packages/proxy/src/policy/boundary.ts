import { isObject } from "@hubward/core/internal";
import { type Fault, findFaults, policyBoundarySchema } from "@hubward/core/formats";

const VERSION = "mcp-adapter-host-policy/v1";

/** The keys that lead from the envelope to a rule: `servers`, an index, `tools`, an index. */
const RULE_DEPTH = 4;

export interface Translation {
  /** The same rules in our own format. */
  value: unknown;
  /** Faults that stop the file from loading. */
  fatal: Fault[];
  /** Faults inside one rule. Its tool is blocked, since a restriction must never be ignored. */
  blocking: Fault[];
  /** Where a path into `value` stands in the file, which may lack the envelope. */
  inFile: (path: Fault["path"]) => Fault["path"];
}

/** Whether `value` is MCP Boundary's envelope, one of its rules, or a list of them. */
export function isBoundary(value: unknown): boolean {
  return isBare(value) || (isObject(value) && String(value.version).startsWith("mcp-adapter-host-policy/"));
}

function isBare(value: unknown): boolean {
  return Array.isArray(value) || (isObject(value) && "downstream_tool_name" in value);
}

export async function fromBoundary(written: unknown, serverId = "default"): Promise<Translation> {
  const envelope = isBare(written)
    ? { version: VERSION, servers: [{ server_id: serverId, tools: [written].flat() }] }
    : written;
  const added = Array.isArray(written) ? RULE_DEPTH - 1 : isBare(written) ? RULE_DEPTH : 0;
  const faults = await findFaults(policyBoundarySchema, envelope);
  const blocking = faults.filter(({ path }) => path.length > RULE_DEPTH && path[RULE_DEPTH] !== "downstream_tool_name");
  const nameless = faults.some(({ path }) => path[RULE_DEPTH] === "downstream_tool_name");
  const blocked = new Set(blocking.map(({ path }) => `${path[1]} ${path[3]}`));

  const servers = listIn(envelope, "servers").map((server, s) => ({
    ...(isObject(server) && server),
    tools: listIn(server, "tools").map((rule, r) => (blocked.has(`${s} ${r}`) ? blockedRule(rule) : rule)),
  }));
  return {
    value: { version: "hubward-policy/v1", servers },
    fatal: nameless ? faults : faults.filter(({ path }) => path.length <= RULE_DEPTH),
    blocking,
    inFile: (path) => path.slice(added),
  };
}

function blockedRule(rule: unknown): object {
  const { downstream_tool_name, exposure } = isObject(rule) ? rule : {};
  const known = exposure === "visible" || exposure === "dashboard_only";
  return { downstream_tool_name, exposure: known ? exposure : "hidden", policy_input_mode: "block" };
}

function listIn(value: unknown, key: string): unknown[] {
  return isObject(value) && Array.isArray(value[key]) ? value[key] : [];
}
