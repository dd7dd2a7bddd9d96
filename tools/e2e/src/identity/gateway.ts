import { dirname, join } from "node:path";
import type { JsonObject } from "@hubward/core/internal";
import { connect, type Connection } from "@hubward/mcp";
import { type Records, recordsIn } from "@hubward/proxy";
import { openStore, type Store } from "@hubward/store";
import { onTestFinished } from "vitest";
import { type Running, start } from "../cli/command.ts";
import { policyText, scratchFile } from "../harness/guard.ts";

export interface Gateway extends Records, Running {
  /** Its MCP endpoint. */
  url: string;
  store: Store;
  /** Makes another command use the same store. */
  env: Record<string, string>;
  connectWith: (secret: string) => Promise<Connection>;
  /** A bare request, for its status and headers. */
  ping: (secret?: string) => Promise<Response>;
}

/** The command, listening on loopback until the test ends. */
export async function startGateway(
  rules: JsonObject[],
  args: string[],
  variables: Record<string, string> = {},
): Promise<Gateway> {
  const policy = scratchFile("policy.json", policyText({ rules }));
  const env = { HUBWARD_HOME: dirname(policy), HUBWARD_STORE: join(dirname(policy), "hubward.db"), ...variables };
  const store = await openStore(env.HUBWARD_STORE);
  onTestFinished(() => store.close());
  const running = start(["proxy", "--policy", policy, "--listen", "127.0.0.1:0", ...args], env);
  const [url = ""] = /http:\S+\/mcp/.exec(await running.printed(/Ctrl/)) ?? [];
  return {
    ...running,
    ...recordsIn(store),
    url,
    store,
    env,
    async connectWith(secret) {
      const connection = await connect({ url, headers: { Authorization: `Bearer ${secret}` } });
      onTestFinished(() => connection.close());
      return connection;
    },
    ping: (secret) =>
      fetch(url, {
        method: "POST",
        headers: {
          accept: "application/json",
          "content-type": "application/json",
          ...(secret !== undefined && { authorization: `Bearer ${secret}` }),
        },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }),
      }),
  };
}
