import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { startSandbox } from "@hubward/sandbox";
import { z } from "zod";
import { type Command, startCommand } from "./command.ts";
import { median } from "./median.ts";
import { code, times } from "./text.ts";
import { MB } from "./usage.ts";

const BIG = { owner: "maintainer", repo: "big" };
/** About 10 kB to a file, as in git's own repository. */
const FUNCTIONS_A_FILE = 32;
const ROUNDS = 5;
const RARE = "_31007(";

const SEARCHES: [git: string[], args: object][] = [
  [["-F", RARE], { pattern: RARE, fixedString: true }],
  [["-i", "LIMIT = 32007;"], { pattern: "LIMIT = 32007;", caseInsensitive: true }],
  [["-E", "(load|store)_[a-z]+_3100[0-9]\\("], { pattern: "(load|store)_[a-z]+_3100[0-9]\\(" }],
  [["-E", "[0-9]{5}777;"], { pattern: "[0-9]{5}777;" }],
  [["-c", "return"], { pattern: "return", output: "count" }],
];

const Found = z.object({ items: z.array(z.unknown()) });

async function run(cwd: string, command: string, ...args: string[]): Promise<void> {
  await promisify(execFile)(command, args, { cwd, maxBuffer: Infinity }).catch((error: unknown) => {
    // Git exits with 1 when it finds nothing.
    if (args[0] !== "grep") throw error;
  });
}

async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

async function medianOf(action: () => Promise<unknown>): Promise<number> {
  const samples: number[] = [];
  while (samples.length < ROUNDS) samples.push(await timed(action));
  return median(samples);
}

async function makeRepository(folder: string, bytes: number): Promise<void> {
  for (let index = 0, left = bytes; left > 0; index++) {
    const directory = join(folder, "packages", `part-${Math.floor(index / 50)}`);
    const text = code(index, FUNCTIONS_A_FILE);
    mkdirSync(directory, { recursive: true });
    writeFileSync(join(directory, `module-${index}.ts`), text);
    left -= text.length;
  }
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", "--all");
  const settings = ["user.name=Bench", "user.email=bench@example.com", "gc.auto=0"].flatMap((one) => ["-c", one]);
  await run(folder, "git", ...settings, "commit", "--quiet", "--message=Start");
}

async function grep({ client }: Command, args: object): Promise<number> {
  const result = await client.callTool({ name: "grep_code", arguments: { ...BIG, ...args } }, { timeout: 600_000 });
  assert(!result.isError, JSON.stringify(result.content));
  return Found.parse(result.structuredContent).items.length;
}

/** The longest that another call takes while `work` goes on. */
async function longestWait({ client }: Command, work: Promise<unknown>): Promise<number> {
  const done = work.then(() => true);
  const waits = [0];
  while (!(await Promise.race([done, sleep(20)]))) waits.push(await timed(() => client.ping()));
  return Math.max(...waits);
}

function report(what: string, ms: number, beside: Record<string, number>): void {
  const ratios = Object.entries(beside).map(
    ([name, other]) => `${(ms / other).toFixed(1)} times ${name} (${Math.round(other)} ms)`,
  );
  process.stdout.write(`  ${what}: ${Math.round(ms)} ms, ${ratios.join(", ")}\n`);
}

async function measure(scratch: string, megabytes: number, rounds: number): Promise<void> {
  const clone = join(scratch, "clone");
  await makeRepository(clone, megabytes * MB);
  const repositories = [{ name: `${BIG.owner}/${BIG.repo}`, clone }];
  const sandbox = await startSandbox({ scenario: { version: 1, users: [{ login: BIG.owner }], repositories } });
  const api = `${sandbox.url}/api/v3/repos/${BIG.owner}/${BIG.repo}`;
  const unpack = (): Promise<void> =>
    run(mkdtempSync(join(scratch, "unpacked-")), "sh", "-c", `curl -fsSL --noproxy '*' ${api}/tarball/HEAD | tar xz`);
  process.stdout.write(`${megabytes} MB\n`);
  try {
    // The sandbox keeps what git has made, so neither side pays for making it.
    await Promise.all([unpack(), fetch(`${api}/git/trees/HEAD?recursive=1`).then((reply) => reply.arrayBuffer())]);
    const [downloads, firsts, waits, peaks]: [number[], number[], number[], number[]] = [[], [], [], []];
    for (const round of times(rounds, (index) => index + 1)) {
      downloads.push(await timed(unpack));
      const server = await startCommand(sandbox);
      await server.client.callTool({ name: "get_me", arguments: {} });
      const first = timed(async () => assert.equal(await grep(server, { pattern: RARE, fixedString: true }), 1));
      waits.push(await longestWait(server, first));
      firsts.push(await first);
      for (const [options, args] of round === rounds ? SEARCHES : []) {
        const ms = await medianOf(() => grep(server, args));
        waits.push(await longestWait(server, grep(server, args)));
        report(`later, ${options.join(" ")}`, ms, {
          "git grep": await medianOf(() => run(clone, "git", "grep", "-n", ...options)),
          "git grep HEAD": await medianOf(() => run(clone, "git", "grep", "-n", ...options, "HEAD")),
        });
      }
      peaks.push(server.usage().peakBytes);
      await server.client.close();
    }
    report("first", median(firsts), { "curl | tar xz": median(downloads) });
    process.stdout.write(
      `  peak memory ${Math.round(Math.max(...peaks) / MB)} MB, longest wait of a ping ${Math.round(Math.max(...waits))} ms\n`,
    );
  } finally {
    await sandbox.close();
  }
}

for (const [megabytes, rounds] of [
  [50, ROUNDS],
  [500, 1],
] as const) {
  const scratch = mkdtempSync(join(tmpdir(), "hubward-bench-"));
  await measure(scratch, megabytes, rounds).finally(() => rmSync(scratch, { recursive: true }));
}
