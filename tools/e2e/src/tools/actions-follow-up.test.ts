import { once } from "node:events";
import { REDACTED } from "@hubward/core/internal";
import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { rebuild } from "../harness/rebuild.ts";

const TOKEN = `ghp_${"a1B2c3".repeat(6)}`;
const JUNIT = `<testsuite>\r\n${'<testcase name="é"/>\r\n'.repeat(3000)}<failure>500 != 100</failure>\r\n</testsuite>`;
const failing = (name) => ({ name, conclusion: "failure", steps: [{ run: "make", log: `Error: ${name}` }] });
const files = {
  "reports/junit.xml": JUNIT,
  "reports/server.log": `2026-01-01T00:00:00.000Z failure with ${TOKEN}\n`,
  core: "\0failure",
  "empty.txt": "",
};

const hub = await useHub({
  scenario: {
    version: 1,
    users: [{ login: "acme" }],
    repositories: [
      {
        name: "acme/app",
        commits: [
          { message: "Start", files: { ".github/workflows/ci.yml": "on: push\njobs: { test: {} }\n" } },
          { message: "Fresh", branch: "fresh", files: { fresh: "x" } },
        ],
        runs: [
          {
            workflow: "ci.yml",
            jobs: [failing("flaky"), failing("broken"), { name: "lint", conclusion: "success" }],
            artifacts: [
              { name: "report", files },
              { name: "large", files: { "large.txt": `${`${"x".repeat(1023)}\n`.repeat(10 * 1024)}needle\n` } },
              { name: "old", expired: true },
            ],
          },
        ],
      },
    ],
  },
});
const ACTIONS = "/repos/acme/app/actions";
const [{ id: run_id }] = (await hub.github(`GET ${ACTIONS}/runs`)).workflow_runs;
const jobs = async () => (await hub.github(`GET ${ACTIONS}/runs/${run_id}/jobs`)).jobs;
const { artifacts } = await hub.github(`GET ${ACTIONS}/runs/${run_id}/artifacts`);
const containing = (text) => expect.stringContaining(text);

describe("waiting for checks", () => {
  const FRESH = { ...APP, branch: "fresh", wait: true };
  const report = async (context, state) => {
    const { sha } = await hub.github("GET /repos/acme/app/commits/fresh");
    await hub.github(`POST /repos/acme/app/statuses/${sha}`, { context, state });
  };
  /** An agent for whom each pause takes no time, and is the occasion for the next of `events`. */
  async function waiter(...events) {
    const sleep = async (milliseconds, signal) => {
      await events.shift()?.(signal);
      await hub.clock.sleep(milliseconds);
    };
    const start = hub.clock.now();
    const agent = await hub.connect({ client: "v1", patience: { clock: { now: hub.clock.now, sleep } } });
    return { ...agent, seconds: () => (hub.clock.now() - start) / 1000 };
  }

  test("is one call, from before the first has started until the last has ended, with progress", async () => {
    const agent = await waiter(
      () => report("build", "pending").then(() => report("test", "pending")),
      () => report("build", "failure"),
      () => report("test", "success"),
    );
    const heard = [];
    const { structuredContent } = await agent.sdk.callTool({ name: "diagnose_ci", arguments: FRESH }, undefined, {
      onprogress: (notice) => heard.push(notice),
    });
    expect(structuredContent).toMatchObject({ state: "failing", other_checks: [{ name: "build" }] });
    expect(heard).toEqual([
      { progress: 0, total: 45, message: "No check has started" },
      { progress: 3, total: 45, message: containing("2 of 2") },
      { progress: 7.5, total: 45, message: containing("1 of 2") },
    ]);
  });

  test.for([
    [{}, 45],
    [{ wait: undefined, timeout: 100 }, 100],
  ])("with %j ends after %i seconds, and says so", async ([more, seconds]) => {
    await report("test", "pending");
    const agent = await waiter();
    expect(await agent.call("diagnose_ci", { ...FRESH, ...more })).toMatchObject({
      state: "pending",
      warnings: [containing("Call again")],
    });
    expect(agent.seconds()).toBe(seconds);
  });

  test("takes no time where all has ended, and little where nothing starts", async () => {
    const agent = await waiter();
    expect((await agent.call("diagnose_ci", { ...APP, wait: true })).items).toHaveLength(2);
    expect(agent.seconds()).toBe(0);
    expect((await agent.call("diagnose_ci", { ...FRESH, timeout: 3600 })).state).toBe("none");
    expect(agent.seconds()).toBeLessThan(45);
  });

  test("stops when the call is cancelled", async () => {
    const host = new AbortController();
    const stops = [];
    const agent = await waiter((signal) => {
      const stopped = once(signal, "abort");
      stops.push(stopped);
      host.abort();
      return stopped.then(() => signal.throwIfAborted());
    });
    const call = agent.sdk.callTool({ name: "diagnose_ci", arguments: FRESH }, undefined, { signal: host.signal });
    await expect(call).rejects.toThrow("abort");
    expect(await Promise.all(stops)).toHaveLength(1);
    expect(agent.seconds()).toBe(0);
  });
});

test("one job is run again, and only from the run's latest attempt", async () => {
  const [flaky] = await jobs();
  const args = { ...APP, method: "rerun_job", job_id: flaky.id };
  expect((await hub.fail("actions_run_trigger", { ...args, run_id: 1 })).message).toContain(`run ${run_id}, not 1`);
  expect((await hub.fail("actions_run_trigger", args)).preview).toMatchObject({
    effect: "risky",
    change: { after: { jobs: ["flaky"] } },
    irreversible: expect.any(String),
  });
  await hub.write("actions_run_trigger", args);
  expect((await jobs()).map(({ conclusion }) => conclusion)).toEqual([null, "failure", "success"]);

  await hub.github(`POST ${ACTIONS}/runs/${run_id}/cancel`);
  const late = await hub.fail("actions_run_trigger", { ...args, run_id });
  expect(late).toMatchObject({ code: "conflict", message: containing("run again since") });
});

describe("read_artifact", () => {
  const of = (name, more) => ({ ...APP, artifact_id: artifacts.find((each) => each.name === name).id, ...more });
  const read = (more) => hub.call("read_artifact", of("report", more));

  test("lists the files, or those of a folder", async () => {
    expect((await read()).files.map(({ path }) => path)).toEqual(Object.keys(files));
    expect((await read({ path: "./reports/" })).files).toMatchObject([{ size: Buffer.byteLength(JUNIT) }, {}]);
  });

  test("gives a text byte for byte, over pages, but for its credentials", async () => {
    const pages = await hub.pages("read_artifact", of("report", { path: "reports/junit.xml" }));
    expect(pages.length).toBeGreaterThan(2);
    expect(rebuild(pages).content).toBe(JUNIT);
    expect((await read({ path: "reports/server.log" })).content).toContain(`with ${REDACTED}`);
    expect((await read({ path: "empty.txt" })).content).toBe("");
  });

  test("searches every text file, and no pattern matches a credential", async () => {
    expect(await read({ pattern: "FAILURE", caseInsensitive: true, afterContext: 1 })).toEqual({
      totalMatches: 2,
      items: [
        { path: "reports/junit.xml", line: 3002, text: "<failure>500 != 100</failure>", after: ["</testsuite>"] },
        { path: "reports/server.log", line: 1, text: `2026-01-01T00:00:00.000Z failure with ${REDACTED}` },
      ],
      warnings: [containing("1 of the 4 files")],
    });
    expect((await read({ pattern: "ghp_a1" })).totalMatches).toBe(0);
  });

  test("pages through matches, from one file into the next", async () => {
    const pages = await hub.pages("read_artifact", of("report", { pattern: "<testcase|with", afterContext: 9 }));
    const lines = pages.flatMap(({ items }) => items.map(({ line }) => line));
    expect(lines).toEqual([...Array.from({ length: 3000 }, (_, index) => index + 2), 1]);
  });

  test("refuses what it cannot show, and searches a file that is too large to read", async () => {
    const refusal = async (...given) => (await hub.fail("read_artifact", of(...given))).message;
    expect(await refusal("report", { path: "core" })).toContain("not text");
    expect(await refusal("report", { path: "report" })).toContain("has no report");
    expect(await refusal("old")).toContain("expired");
    expect(await refusal("large", { path: "large.txt" })).toContain("at most 10 MiB");
    expect((await hub.call("read_artifact", of("large", { pattern: "needle" }))).items).toMatchObject([
      { line: 10_241 },
    ]);
  });
});
