import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { type Sandbox, startSandbox } from "@hubward/sandbox";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import pLimit from "p-limit";
import { median } from "../median.ts";
import { markdown, shown } from "../table.ts";
import { MB } from "../usage.ts";
import { readTreeMemory, type TreeMemory } from "./memory.ts";
import { type Gateway, NOTE, startGateway } from "./start.ts";

const CALLERS = 500;
const ACTIVE = 20;
const WORK_MS = 60_000;
/** Between an active caller's calls. A model takes longer. */
const PAUSE_MS = 1000;
const SAMPLE_MS = 500;
const CONNECTING_AT_ONCE = 10;
const LIMIT_BYTES = 1000 * MB;
const LIST_ISSUES = { name: "github__list_issues", arguments: { owner: "acme", repo: "app" } };

interface Outcome {
  connected: TreeMemory;
  samples: TreeMemory[];
  /** Of the calls that were answered rightly. */
  milliseconds: number[];
  failures: string[];
}

/** Prints the table, and says whether the target was met with no call lost. */
export async function measureGateway(): Promise<boolean> {
  const sandbox = await startSandbox();
  const outcomes: Outcome[] = [];
  try {
    for (const shared of [false, true]) outcomes.push(await run(sandbox, shared));
  } finally {
    await sandbox.close();
  }
  const row = (label: string, of: (outcome: Outcome) => number): string[] => [
    label,
    ...outcomes.map((outcome) => shown(of(outcome))),
  ];
  const rows = [
    row("Memory once all have listed the tools, MB", ({ connected }) => connected.totalBytes / MB),
    row("- children running", ({ connected }) => connected.servers),
    row("Peak memory, MB", (outcome) => peak(outcome, "totalBytes") / MB),
    row("- with shared pages counted once", (outcome) => peak(outcome, "proportionalBytes") / MB),
    row("- of the gateway alone", (outcome) => peak(outcome, "ownBytes") / MB),
    row("Most children at once", (outcome) => peak(outcome, "servers")),
    row("Calls answered", ({ milliseconds }) => milliseconds.length),
    row("Calls failed", ({ failures }) => failures.length),
    row("Median call, ms", ({ milliseconds }) => median(milliseconds)),
    row("Slowest call, ms", ({ milliseconds }) => Math.max(...milliseconds)),
  ];
  const failures = new Set(outcomes.flatMap((outcome) => outcome.failures));
  process.stdout.write(markdown([`${CALLERS} callers, ${ACTIVE} active`, "defaults", "shared servers"], rows));
  for (const failure of failures) process.stdout.write(`${failure}\n`);
  return failures.size === 0 && outcomes.every((outcome) => peak(outcome, "totalBytes") < LIMIT_BYTES);
}

function peak({ samples }: Outcome, measure: keyof TreeMemory): number {
  return Math.max(...samples.map((sample) => sample[measure]));
}

async function run(sandbox: Sandbox, shared: boolean): Promise<Outcome> {
  const gateway = await startGateway(sandbox, CALLERS, shared);
  const samples: TreeMemory[] = [];
  const sampling = setInterval(() => void readTreeMemory(gateway.pid).then((one) => samples.push(one)), SAMPLE_MS);
  try {
    const clients = await pLimit(CONNECTING_AT_ONCE).map(gateway.keys, (key) => arrive(gateway, key));
    const outcome: Outcome = { connected: await readTreeMemory(gateway.pid), samples, milliseconds: [], failures: [] };
    // The sandbox runs in this process, and its first answer would hold up every caller.
    await clients[0]?.callTool(LIST_ISSUES);
    await Promise.all(clients.slice(0, ACTIVE).map((client, index) => work(client, index, gateway, outcome)));
    await Promise.all(clients.map((client) => client.close()));
    return outcome;
  } catch (error) {
    throw new Error(`The run broke off. The gateway's error output ends:\n${gateway.errors()}`, { cause: error });
  } finally {
    clearInterval(sampling);
    await gateway.stop();
  }
}

/** A host of the legacy era costs the most, since it keeps a session and an open stream. */
async function arrive({ url }: Gateway, key: string): Promise<Client> {
  const options = { capabilities: { elicitation: {} }, versionNegotiation: { mode: "legacy" as const } };
  const client = new Client({ name: "bench", version: "0.0.0" }, options);
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  const { tools } = await client.listTools();
  for (const server of ["github", "files", "memory"])
    assert(
      tools.some(({ name }) => name.startsWith(`${server}__`)),
      `The tools of ${server} are missing`,
    );
  return client;
}

/** Calls the three servers in turn, so that a child is seldom the one that was used last. */
async function work(client: Client, first: number, { note }: Gateway, outcome: Outcome): Promise<void> {
  const calls = [
    { ...LIST_ISSUES, shows: "items" },
    { name: "files__read_text_file", arguments: { path: note }, shows: NOTE },
    { name: "memory__search_nodes", arguments: { query: "launch" }, shows: "entities" },
  ];
  const end = performance.now() + WORK_MS;
  for (let turn = first; performance.now() < end; turn++) {
    const { shows, ...call } = calls[turn % calls.length] ?? assert.fail();
    const start = performance.now();
    const { isError, content } = await client.callTool(call).catch((error: unknown) => ({
      isError: true,
      content: inspect(error instanceof Error ? (error.cause ?? error) : error),
    }));
    const text = JSON.stringify(content);
    if (!isError && text.includes(shows)) outcome.milliseconds.push(performance.now() - start);
    else outcome.failures.push(`${call.name}: ${text.slice(0, 300)}`);
    await sleep(PAUSE_MS);
  }
}
