import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { startSandbox } from "@hubward/sandbox";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { z } from "zod";
import { BUILT } from "../command.ts";
import { MB, usageOf } from "../usage.ts";
import { APP, type Bench, type Job, Result } from "./job.ts";
import { POLICIES } from "./policies.ts";
import { READS } from "./reads.ts";
import { WRITES } from "./writes.ts";

const MAX_RATIO = 12;
/** Each measure, and the least that counts: below that, it is the grain of the clock or of the allocator. */
const MEASURES = { "CPU, ms": 30, Requests: 1, "Downloaded, kB": 1, "Memory added, MB": 10 };

const Connection = z.object({ socket: z.instanceof(Socket) });

/** In the order of `MEASURES`. */
type Cost = number[];

/** Prints a table, and says whether every job grew no faster than it may. */
export async function measureGrowth(words: string[]): Promise<boolean> {
  const jobs = [...READS, ...WRITES, ...POLICIES].filter(
    ({ name }) => words.length === 0 || words.some((word) => name.includes(word)),
  );
  const head = ["Job", "Sizes", ...Object.keys(MEASURES), "Largest ratio"];
  const print = (cells: string[]): boolean => process.stdout.write(`| ${cells.join(" | ")} |\n`);
  const pair = (...values: number[]): string => values.map((value) => value.toLocaleString("en")).join(" / ");
  print(head);
  print(head.map(() => "---"));
  let holds = true;
  for (const job of jobs) {
    const [usual, large] = [await measure(job, job.size), await measure(job, 10 * job.size)];
    const ratio = Math.max(
      ...Object.values(MEASURES).map((least, i) => (large[i] ?? 0) / Math.max(usual[i] ?? 0, least)),
    );
    holds &&= ratio <= MAX_RATIO;
    const costs = usual.map((value, i) => pair(Math.round(value), Math.round(large[i] ?? 0)));
    const verdict = ratio <= MAX_RATIO ? ratio.toFixed(1) : `**${ratio.toFixed(1)}**`;
    print([job.name, `${pair(job.size, 10 * job.size)} ${job.unit}`, ...costs, verdict]);
  }
  return holds;
}

/** One run, in a new process that has already answered a call, with a sandbox and a store of its own. */
async function measure(job: Job, size: number): Promise<Cost> {
  let requests = 0;
  // A log is streamed past `observe`, so bytes are counted at the sandbox's connections.
  const sockets: Socket[] = [];
  const onConnection = (message: unknown): void => void sockets.push(Connection.parse(message).socket);
  subscribe("net.server.socket", onConnection);
  const commits = [{ message: "Start", files: { "README.md": "Hello\n" } }];
  const repository = { name: `${APP.owner}/${APP.repo}`, commits, ...job.repository?.(size) };
  const sandbox = await startSandbox({
    scenario: { version: 1, users: [{ login: APP.owner }], repositories: [repository] },
    observe: () => {
      requests++;
    },
  });
  const home = mkdtempSync(join(tmpdir(), "hubward-bench-"));
  const policy = join(home, "policy.yaml");
  writeFileSync(policy, JSON.stringify({ version: "hubward-policy/v1", rules: job.rules }));
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [BUILT, ...(job.rules ? ["proxy", "--policy", policy] : ["stdio"]), "--toolsets", "all", "--rate-limit", "0"],
    env: { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token, HUBWARD_HOME: home },
    stderr: "pipe",
  });
  const stderr = new PassThrough().resume();
  transport.stderr?.pipe(stderr);
  const client = new Client({ name: "bench", version: "0.0.0" });
  const bench: Bench = {
    async call(name, args) {
      const [block] = (await client.callTool({ name, arguments: { ...args } })).content;
      return Result.parse(JSON.parse(block?.type === "text" ? block.text : ""));
    },
    async savePolicy(text) {
      writeFileSync(`${policy}.new`, text);
      renameSync(`${policy}.new`, policy);
      return String(await once(stderr, "data", { signal: AbortSignal.timeout(120_000) }));
    },
  };

  function spent(): Cost {
    const { cpuSeconds, peakBytes } = usageOf(transport);
    const bytes = sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0);
    return [cpuSeconds * 1000, requests, bytes / 1000, peakBytes / MB];
  }

  try {
    await client.connect(transport);
    await bench.call("get_me", {});
    await job.prepare?.(bench, size);
    const before = spent();
    await job.run(bench, size);
    return spent().map((value, i) => value - (before[i] ?? 0));
  } finally {
    unsubscribe("net.server.socket", onConnection);
    await client.close();
    await sandbox.close();
    rmSync(home, { recursive: true });
  }
}
