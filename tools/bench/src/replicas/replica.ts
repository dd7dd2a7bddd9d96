import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { JsonObject } from "@hubward/core/internal";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { z } from "zod";
import { BUILT } from "../command.ts";

const Result = z.object({ content: z.tuple([z.object({ text: z.string() })]) });
const Answer = z.object({
  written: z.boolean().optional(),
  error: z
    .looseObject({ code: z.string(), approval_id: z.string().optional(), state: z.string().optional() })
    .optional(),
});
export type Answer = z.infer<typeof Answer>;

/** The built `hubward proxy --listen` in a process of its own. */
export interface Replica {
  /** Nothing if the replica has died. */
  call(name: string, args: JsonObject): Promise<Answer | undefined>;
  kill(): Promise<void>;
}

export async function startReplica(env: Record<string, string>, key: string): Promise<Replica> {
  const child = spawn(process.execPath, [BUILT, "proxy", "--listen", "127.0.0.1:0"], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(child, "exit");
  const output: unknown[] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const [url] = /http:\S+/.exec(String(output[0])) ?? [];
  if (!url) throw new Error("A replica did not start.");
  const client = new Client(
    { name: "bench", version: "0.0.0" },
    { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  );
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  return {
    async call(name, args) {
      try {
        const result = await client.request({ method: "tools/call", params: { name, arguments: args } });
        return Answer.parse(JSON.parse(Result.parse(result).content[0].text));
      } catch (error) {
        if (child.killed) return undefined;
        throw error;
      }
    },
    async kill() {
      child.kill("SIGKILL");
      await ended;
      await client.close();
    },
  };
}
