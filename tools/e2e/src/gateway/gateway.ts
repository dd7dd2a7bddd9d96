import { compose } from "@hubward/compose";
import type { JsonObject } from "@hubward/core/internal";
import type { AuditDecision } from "@hubward/core/formats";
import { connect, type Service } from "@hubward/mcp";
import {
  createGateway,
  type GatewayOptions,
  type GatewayServer,
  type PolicyProxy,
  type ProxyCaller,
  type Records,
  recordsIn,
} from "@hubward/proxy";
import { memoryStore } from "@hubward/store";
import { onTestFinished } from "vitest";
import { type Agent, createAgent } from "../harness/agent.ts";
import { type ClientOptions, connectClient } from "../harness/clients.ts";
import { policyText, scratchFile } from "../harness/guard.ts";

export const ALLOW = { tools: "*", policy_input_mode: "allow" };

interface Options extends ClientOptions, Partial<Pick<GatewayOptions, "store" | "waitMs" | "mode" | "pool">> {
  caller?: Partial<ProxyCaller>;
}

export interface Gateway extends Agent, Records {
  file: string;
  log: string[];
  proxy: PolicyProxy;
  /** What the host would list now. */
  names: () => Promise<string[]>;
  decisions: () => Promise<AuditDecision[]>;
}

/** Puts one policy in front of `servers` until the test ends. */
export async function gateway(
  servers: Record<string, Service | Omit<GatewayServer, "name">>,
  policy: JsonObject = { rules: [ALLOW] },
  { store = memoryStore(), caller, ...options }: Options = {},
): Promise<Gateway> {
  const file = scratchFile("policy.yaml", policyText(policy));
  const log: string[] = [];
  const proxy = await createGateway({
    ...options,
    policy: file,
    servers: Object.entries(servers).map(([name, server]): GatewayServer =>
      "open" in server
        ? { name, ...server }
        : { name, open: (_, connecting) => connect({ service: server }, connecting) },
    ),
    compose,
    store,
    version: "0.0.0",
    log: (line) => log.push(line),
  });
  onTestFinished(() => proxy.close());
  const connected = await connectClient(await proxy.serviceFor({ name: "agent", ...caller }), options);
  onTestFinished(connected.close);
  const records = recordsIn(store);
  return {
    ...(await createAgent(connected)),
    ...records,
    file,
    log,
    proxy,
    names: async () => (await connected.sdk.listTools()).tools.map(({ name }) => name),
    async decisions() {
      const found: AuditDecision[] = [];
      for await (const { event } of records.audit.events()) if (event.type === "decision") found.push(event);
      return found;
    },
  };
}
