import assert from "node:assert/strict";
import { z } from "zod";
import { times } from "../text.ts";
import { MB } from "../usage.ts";
import { APP, type Bench, type Job } from "./job.ts";

const Part = z.object({ content: z.string(), diff: z.string(), items: z.array(z.unknown()) }).partial();
const Listed = z.object({ items: z.array(z.object({ id: z.number() })) });

/** Follows `next` to the end. */
async function readAll({ call }: Bench, tool: string, args: object): Promise<{ text: string; rows: number }> {
  const all = { text: "", rows: 0 };
  let next: object | undefined = {};
  while (next) {
    const page = await call(tool, { ...APP, ...args, ...next });
    assert.equal(page.error, undefined);
    const { content, diff, items = [] } = Part.parse(page);
    all.text += content ?? diff ?? "";
    all.rows += items.length;
    next = page.next;
  }
  return all;
}

const lines = (count: number, word: string): string =>
  times(count, (line) => `export const ${word}${line} = compute("${word}", ${line});`.padEnd(49) + "\n").join("");

export const sources = (count: number, lineCount: number, word: string): Record<string, string> =>
  Object.fromEntries(
    times(count, (file) => [`src/part${file >> 1}/file${file}.ts`, `// ${file}\n${lines(lineCount, word)}`]),
  );

const diffJob = (name: string, usualSize: number, args: object): Job => ({
  name,
  size: usualSize,
  unit: "files",
  repository: (size) => ({
    pulls: [{ title: "Add", head: "topic", commits: [{ message: "Add", files: sources(size, 55, "added") }] }],
  }),
  async run(bench, size) {
    const { text } = await readAll(bench, "pull_request_read", { method: "get_diff", pullNumber: 1, ...args });
    assert.equal(text.match(/^diff --git/gm)?.length, size);
  },
});

const LOG_LINES = `${"compiled one more module".padEnd(70)}\n`.repeat(9) + `${"error: it failed".padEnd(70)}\n`;

export const READS: Job[] = [
  {
    name: "Page through a file",
    size: 2,
    unit: "MB",
    repository: (size) => ({ commits: [{ message: "Add", files: { "big.ts": lines((size * MB) / 50, "v") } }] }),
    async run(bench, size) {
      assert.equal((await readAll(bench, "get_file_contents", { path: "big.ts" })).text.length, size * MB);
    },
  },
  // GitHub gives no whole diff of over 300 files.
  diffJob("Page through a diff", 30, {}),
  diffJob("Page through a diff with `paths`", 100, { paths: ["src/**"] }),
  {
    name: "Page through a tree",
    size: 2000,
    unit: "files",
    repository: (size) => ({
      commits: [{ message: "Add", files: Object.fromEntries(times(size, (file) => [`src/${file}.ts`, "same\n"])) }],
    }),
    async run(bench, size) {
      assert.equal((await readAll(bench, "get_repository_tree", { recursive: true })).rows, size + 1);
    },
  },
  {
    name: "Page through a log's matches",
    size: 1,
    unit: "MB",
    repository: (size) => ({
      commits: [{ message: "Add CI", files: { ".github/workflows/ci.yml": "on: push\njobs: { test: {} }\n" } }],
      runs: [
        {
          workflow: "ci.yml",
          jobs: [
            {
              name: "test",
              conclusion: "failure",
              steps: [{ run: "make", log: [{ text: LOG_LINES, repeat: size * 1000 }] }],
            },
          ],
        },
      ],
    }),
    async run(bench, size) {
      const [run] = Listed.parse(await bench.call("actions_list", { ...APP, method: "list_workflow_runs" })).items;
      const { rows } = await readAll(bench, "grep_job_log", { run_id: run?.id, pattern: "it failed", maxCount: 100 });
      assert.equal(rows, size * 1000);
    },
  },
];
