import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compose } from "@hubward/compose";
import type { JsonObject } from "@hubward/core/internal";
import type { AuditDecision } from "@hubward/core/formats";
import { connect, type ConnectOptions, type Service, type Target } from "@hubward/mcp";
import { createProxy, type ProxyOptions, type Records, recordsIn } from "@hubward/proxy";
import { memoryStore } from "@hubward/store";
import { onTestFinished } from "vitest";
import { type Agent, createAgent } from "./agent.ts";
import { type ClientOptions, connectClient } from "./clients.ts";

export interface GuardOptions
  extends
    ClientOptions,
    Partial<Pick<ProxyOptions, "compose" | "mode" | "store" | "secrets" | "server" | "trusted">>,
    Pick<ConnectOptions, "era"> {
  caller?: string;
  groups?: string[];
  isLocal?: boolean;
}

/** An agent that is connected through a proxy. */
export interface Guarded extends Agent, Records {
  service: Service;
  file: string;
  /** What the proxy has told its operator. */
  log: string[];
  decisions: () => Promise<AuditDecision[]>;
  /** Another caller or host at the same proxy. */
  join: (options: GuardOptions) => Promise<Agent>;
}

/** A file that is removed when the test ends. */
export function scratchFile(name: string, text: string): string {
  const folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export function policyText(policy: JsonObject): string {
  return JSON.stringify({ version: "hubward-policy/v1", ...policy });
}

/** Puts `policy`, as text or as the members of our format, in front of `server` until the test ends. */
export async function guard(
  server: Service | Target,
  policy: JsonObject | string,
  options: GuardOptions = {},
): Promise<Guarded> {
  const { store = memoryStore(), era } = options;
  const file = scratchFile("policy.yaml", typeof policy === "string" ? policy : policyText(policy));
  const log: string[] = [];
  const proxy = await createProxy({
    compose,
    server: "test",
    ...options,
    policy: file,
    store,
    version: "0.0.0",
    open: (_caller, connecting) => connect("callTool" in server ? { service: server } : server, { ...connecting, era }),
    log: (line) => log.push(line),
  });
  onTestFinished(() => proxy.close());

  async function joinAs({ caller = "agent", groups, isLocal, ...client }: GuardOptions): Promise<Agent> {
    const connected = await connectClient(await proxy.serviceFor({ name: caller, groups, isLocal }), client);
    onTestFinished(connected.close);
    return createAgent(connected);
  }

  const records = recordsIn(store);
  async function decisions(): Promise<AuditDecision[]> {
    const found: AuditDecision[] = [];
    for await (const { event } of records.audit.events()) if (event.type === "decision") found.push(event);
    return found;
  }

  const service = await proxy.serviceFor({
    name: options.caller ?? "agent",
    groups: options.groups,
    isLocal: options.isLocal,
  });
  return { ...(await joinAs(options)), ...records, service, file, log, decisions, join: joinAs };
}
