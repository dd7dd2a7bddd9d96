import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { recordsIn } from "@hubward/proxy";
import type { Sandbox } from "@hubward/sandbox";
import { openStore } from "@hubward/store";
import { BUILT } from "../command.ts";

export interface Gateway {
  pid: number;
  url: string;
  keys: string[];
  /** A file that the filesystem server may read. */
  note: string;
  /** The end of its error output. */
  errors: () => string;
  stop: () => Promise<void>;
}

export const NOTE = "The launch is on Tuesday.";

const scriptOf = (name: string): string =>
  createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`);

/** The built command before the built-in server, server-filesystem and server-memory, with default limits. */
export async function startGateway(sandbox: Sandbox, callers: number, shared: boolean): Promise<Gateway> {
  const folder = mkdtempSync(join(tmpdir(), "hubward-bench-"));
  function save(name: string, content: object | string): string {
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
    return join(folder, name);
  }
  const servers = save("servers.json", {
    mcpServers: {
      github: {
        command: "hubward",
        args: ["stdio"],
        env: { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token },
      },
      files: { command: process.execPath, args: [scriptOf("filesystem"), folder] },
      memory: {
        command: process.execPath,
        args: [scriptOf("memory")],
        env: { MEMORY_FILE_PATH: join(folder, "memory.jsonl") },
      },
    },
  });
  const policy = save("policy.json", {
    version: "hubward-policy/v1",
    servers: ["files", "memory"].map((server_id) => ({ server_id, shared })),
    rules: [{ tools: "*", policy_input_mode: "allow" }],
  });
  const store = join(folder, "store.db");
  const keys = await addKeys(store, callers);

  const args = ["proxy", "--servers", servers, "--policy", policy, "--store", store, "--listen", "127.0.0.1:0"];
  const child = spawn(process.execPath, [BUILT, ...args], { env: { PATH: process.env.PATH, HUBWARD_HOME: folder } });
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (errors = (errors + text).slice(-2000)));
  const ended = once(child, "close");
  async function stop(): Promise<void> {
    child.kill();
    await ended;
    rmSync(folder, { recursive: true });
  }
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+\/mcp/.exec(line)?.[0];
    if (url && child.pid)
      return { pid: child.pid, url, keys, note: save("note.txt", NOTE), errors: () => errors, stop };
  }
  await stop();
  throw new Error(`The gateway did not start:\n${errors}`);
}

async function addKeys(file: string, count: number): Promise<string[]> {
  const store = await openStore(file);
  const { keys } = recordsIn(store);
  const secrets: string[] = [];
  for (let number = 0; number < count; number++)
    secrets.push(await keys.add({ name: `caller-${number}`, role: "caller" }));
  await store.close();
  return secrets;
}
