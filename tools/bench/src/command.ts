import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Sandbox } from "@hubward/sandbox";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export const BUILT = fileURLToPath(new URL("../../../apps/cli/dist/hubward.js", import.meta.url));
/** `/proc` counts processor time in hundredths of a second. */
const TICKS_PER_SECOND = 100;

/** The built `hubward stdio` in a process of its own, watched through Linux's `/proc`. */
export interface Command {
  client: Client;
  /** User and system time so far, over all its threads. */
  cpuSeconds: () => number;
  /** The most resident memory it has had. */
  peakBytes: () => number;
}

export function startCommand(sandbox: Sandbox, args: string[] = []): Promise<Command> {
  return startNode([BUILT, "stdio", ...args], {
    GITHUB_HOST: sandbox.url,
    GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token,
  });
}

export async function startNode(args: string[], env?: Record<string, string>): Promise<Command> {
  const transport = new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" });
  const client = new Client({ name: "bench", version: "0.0.0" });
  await client.connect(transport);
  const proc = (file: string): string => readFileSync(`/proc/${transport.pid}/${file}`, "utf8");
  return {
    client,
    cpuSeconds() {
      const [user, system] = proc("stat").split(") ")[1]?.split(" ").slice(11, 13) ?? [];
      return (Number(user) + Number(system)) / TICKS_PER_SECOND;
    },
    peakBytes: () => Number(/VmHWM:\s+(\d+)/.exec(proc("status"))?.[1]) * 1024,
  };
}
