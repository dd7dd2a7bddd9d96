import fc from "fast-check";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { rebuild } from "../harness/rebuild.ts";
import { CI, scenario } from "./actions-scenario.ts";

const hub = await useHub({ scenario });

async function runOn(branch, place = CI) {
  const base = `/repos/${place.owner}/${place.repo}/actions/runs`;
  const [run] = (await hub.github(`GET ${base}?branch=${branch}`)).workflow_runs;
  const { jobs } = await hub.github(`GET ${base}/${run.id}/jobs`);
  return {
    run: { ...place, run_id: run.id },
    job: (name) => ({ ...place, job_id: jobs.find((job) => job.name === name).id }),
  };
}

test.for([
  ["grep_job_log", 230],
  ["diagnose_ci", 120],
])("%s is on by default, for at most %i tokens", async ([tool, most], { annotate }) => {
  const { tools } = await hub.connect({ toolsets: ["default"] });
  const { name, description, inputSchema } = tools.find((each) => each.name === tool);
  const tokens = encode(JSON.stringify({ name, description, inputSchema })).length;
  await annotate(`${tokens} tokens`);
  expect(tokens).toBeLessThanOrEqual(most);
});

describe("grep_job_log", () => {
  test("following next gives every match and each line of context once, whatever the options", async () => {
    const job = (await runOn("logs")).job("words");
    const lines = (await hub.call("get_job_logs", { ...job, return_content: true })).logs_content.split("\n");
    const small = await hub.connect({ maxResultBytes: 2500 });
    const options = fc.record({
      pattern: fc.constantFrom("alpha", "^$", "a.b", "[2]", "é a|^delta$", String.raw`\bone\b`, "absent"),
      caseInsensitive: fc.boolean(),
      invertMatch: fc.boolean(),
      fixedString: fc.boolean(),
      beforeContext: fc.constantFrom(0, 1, 3, 100),
      afterContext: fc.constantFrom(0, 1, 3, 100),
      maxCount: fc.integer({ min: 30, max: 500 }),
    });
    const agrees = fc.asyncProperty(options, async (query) => {
      const source = query.fixedString ? query.pattern.replaceAll(/[^\w é]/g, String.raw`\$&`) : query.pattern;
      const expression = new RegExp(source, query.caseInsensitive ? "i" : "");
      const hits = lines.flatMap((text, i) => (expression.test(text) === query.invertMatch ? [] : i + 1));
      const isShown = (line) =>
        hits.some((hit) => line >= hit - query.beforeContext && line <= hit + query.afterContext);

      const pages = await small.pages("grep_job_log", { ...job, ...query });
      const { items } = rebuild(pages);
      expect(new Set(pages.map(({ totalMatches }) => totalMatches))).toEqual(new Set([hits.length]));
      expect(items.map(({ line }) => line)).toEqual(hits);
      expect(
        items.flatMap(({ line, text, before = [], after = [] }) =>
          [...before, text, ...after].map((shown, i) => [line - before.length + i, shown]),
        ),
      ).toEqual(lines.map((text, i) => [i + 1, text]).filter(([line]) => isShown(line)));
    });
    await fc.assert(agrees, { numRuns: 12 });
  });

  test.for([
    [{ pattern: String.raw`\<one\>|\<elta` }, "alpha one"],
    [{ pattern: "^de{,2}lta" }, "delta"],
    [{ pattern: String.raw`[\<]|\\<|\Q\<\E|delta` }, "delta"],
    [{ pattern: "delta\n^ALPHA\n" }, "delta|ALPHA"],
    [{ pattern: "[2]\r\na.b", fixedString: true }, String.raw`Beta|a\.b`],
  ])("reads %j as grep does", async ([query, pattern]) => {
    const job = (await runOn("logs")).job("words");
    const { items } = await hub.call("grep_job_log", { ...job, pattern });
    expect(items).not.toEqual([]);
    expect((await hub.call("grep_job_log", { ...job, ...query })).items).toEqual(items);
  });

  test("matches across colours, and anchors after the timestamp", async () => {
    const { job } = await runOn("sales-tax", APP);
    expect((await hub.call("grep_job_log", { ...job("test"), pattern: "^✖ failing tests:$" })).totalMatches).toBe(1);
    expect((await hub.call("grep_job_log", { ...job("test"), pattern: "2026-|31m" })).items).toEqual([]);
  });

  test.for([4, 7, 50])("pages through a run's failed jobs, %i at a time", async (maxCount) => {
    const { run } = await runOn("matrix");
    const pages = await hub.pages("grep_job_log", { ...run, pattern: "^Error", maxCount });
    const items = pages.flatMap((page) => page.items);
    expect(pages.map(({ totalMatches }) => totalMatches)).toEqual(Array(Math.ceil(21 / maxCount)).fill(21));
    expect(new Set(items.map(({ job_id, line }) => `${job_id} ${line}`)).size).toBe(21);
    expect(pages[0].jobs.map(({ totalMatches }) => totalMatches)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("notices a re-run between pages", async () => {
    const args = { ...(await runOn("matrix")).run, pattern: "Error", maxCount: 1 };
    const { next } = await hub.call("grep_job_log", args);
    await hub.github(`POST /repos/acme/ci/actions/runs/${args.run_id}/rerun`);
    expect((await hub.fail("grep_job_log", { ...args, ...next })).code).toBe("stale");
  });

  test("names a log that it could not read", async () => {
    expect(await hub.call("grep_job_log", { ...(await runOn("unlogged")).run, pattern: "kept" })).toMatchObject({
      totalMatches: 1,
      jobs: [{ name: "lost", error: expect.any(String) }, { totalMatches: 1 }],
      warnings: [expect.stringContaining("could not be read")],
    });
  });

  test("searches all of a 5 MB line, and shows the part around the match", async () => {
    const job = (await runOn("logs")).job("one line");
    const grep = (pattern) => hub.call("grep_job_log", { ...job, pattern });
    const { items, warnings } = await grep("needle");
    expect(items).toEqual([{ line: 6, text: expect.stringMatching(/^…[é-]+ needle x+…$/) }]);
    expect(warnings).toHaveLength(2);
    const counts = [];
    for (const pattern of ["^start é", "x end$", "é-é", "^xx|xx$", String.raw`x{9}\b[^ ]|[^ ]\bx{9}`])
      counts.push((await grep(pattern)).totalMatches);
    expect(counts).toEqual([1, 1, 1, 0, 0]);
  });

  test("answers a pattern that would hang a backtracking engine", async () => {
    const job = (await runOn("logs")).job("backtracking");
    expect((await hub.call("grep_job_log", { ...job, pattern: "^(a+)+$" })).totalMatches).toBe(0);
  });

  test.for(["(a", "(?=a)", String.raw`(a)\1`, "a{999}b{999}"])("refuses %s before any request", async (pattern) => {
    expect((await hub.fail("grep_job_log", { ...CI, job_id: 1, pattern })).code).toBe("invalid_arguments");
    expect(hub.sandbox.journal).toEqual([]);
  });
});

test("a failure that a later run has replaced stands in the way of no merge", async () => {
  const { check_runs } = await hub.github("GET /repos/acme/ci/commits/fixed/check-runs");
  expect(check_runs.map(({ conclusion }) => conclusion).toSorted()).toEqual(["failure", "success"]);
  expect(await hub.call("get_merge_readiness", { ...CI, pullNumber: 1 })).toMatchObject({
    ready: true,
    checks: { state: "success", total_count: 1 },
  });
});

describe("diagnose_ci", () => {
  const diagnose = (branch) => hub.call("diagnose_ci", { ...CI, branch });

  test("explains a pull request in one call, with the line numbers that grep gives", async () => {
    const result = await hub.call("diagnose_ci", { ...APP, pr_number: 17 });
    expect(result).toMatchObject({
      runs: [{ conclusion: "failure" }],
      other_checks: [{ name: "coverage", state: "failure" }],
    });
    const [{ job_id, run_id, error_lines }] = result.items;
    expect(error_lines).toContainEqual(
      (await hub.call("grep_job_log", { ...APP, job_id, pattern: "AssertionError" })).items[0],
    );
    expect(error_lines.map(({ text }) => text).join("\n")).not.toMatch(/Syncing|shell:|✔|orphan/);
    expect((await hub.call("diagnose_ci", { ...APP, run_id })).items).toEqual(result.items);
  });

  test("takes a branch by its full ref, as a workflow's log spells it", async () => {
    expect(await diagnose("refs/heads/fixed")).toEqual(await diagnose("fixed"));
  });

  test("finds failed jobs on every page", async () => {
    const { items } = rebuild(await hub.pages("diagnose_ci", { ...CI, branch: "matrix" }));
    expect(items.map(({ name }) => name)).toEqual([104, 105, 106, 107, 108, 109].map((n) => `shard ${n}`));
  });

  test("finds an error far above the end, and cuts giant lines", async () => {
    const { items, next } = await diagnose("logs");
    expect(items[1].error_lines[0]).toEqual({ line: 30_006, text: "fatal: out of disk" });
    expect(items[2].error_lines).toMatchObject([
      { line: 6, text: expect.stringMatching(/^start [é-]+…$/) },
      { line: 7 },
    ]);
    expect(next).toBeUndefined();
  });

  test("tells passing from pending from nothing, by each workflow's latest run", async () => {
    expect(await diagnose("fixed")).toMatchObject({ state: "passing", items: [] });
    expect((await hub.call("diagnose_ci", { ...APP, pullNumber: 18 })).state).toBe("pending");
    expect((await hub.call("diagnose_ci", CI)).state).toBe("none");
  });

  test("explains runs that have no failed job, or no log", async () => {
    expect(await diagnose("timeout")).toMatchObject({
      state: "failing",
      items: [{ conclusion: "cancelled", failed_step: "Run sleep 9999" }],
    });
    expect(await diagnose("invalid")).toMatchObject({
      state: "failing",
      warnings: [expect.stringContaining("workflow file")],
    });
    expect((await diagnose("expired")).items).toMatchObject([
      { failed_step: "Run make", error: expect.stringContaining("expired") },
    ]);
  });
});
