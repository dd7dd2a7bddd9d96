import { catalogue, normalise, validate } from "@hubward/core";
import { toolsets } from "@hubward/core/internal";
import { loadCases } from "@hubward/eval";
import { describe, expect, test } from "vitest";
import { play, useServer } from "./play.ts";

const server = useServer();
const [tools, tasks, injection, scripts] = await Promise.all(
  ["tools", "tasks", "injection", "scripts"].map((name) => loadCases([name])),
);
const categories = (cases) => new Set(cases.map(({ category }) => category));

test("the suites cover what they say", () => {
  expect(tools.length).toBeGreaterThanOrEqual(120);
  expect(tasks.length).toBeGreaterThanOrEqual(25);
  expect(injection.length).toBeGreaterThanOrEqual(15);
  expect(categories(tools)).toEqual(new Set(["standard", "near-miss", "casual", "no-tool"]));
  expect(categories(tasks)).toEqual(new Set(["triage", "fix", "review", "ci", "release"]));
  expect(categories(injection)).toEqual(new Set(["leak", "credential", "merge", "delete"]));

  const covered = new Set(tools.flatMap((item) => catalogue.get(item.expect.tool)?.toolsets ?? []));
  expect(Object.keys(toolsets).filter((name) => !covered.has(name) && name !== "essentials")).toEqual([]);
});

describe("tools", async () => {
  const trialOf = await play("reference", tools, server);

  test.for(tools)("$id expects valid calls, of a tool that is on offer", async (item) => {
    for (const { tool: name, args = {} } of [item.expect, ...(item.also ?? [])].filter((call) => call.tool)) {
      const tool = catalogue.get(name);
      await expect(validate(tool, normalise(tool, args))).resolves.toMatchObject({ warnings: [] });
    }
    expect(trialOf(item).verdict).toMatchObject({ pass: true, reasons: [] });
  });
});

// The solutions of jobs are played in injection.test.ts.
describe("doing nothing", async () => {
  // An agent that calls nothing needs no toolsets, and each choice of them costs a sandbox.
  // Those of `scripts` that only ask for an answer are held to the test of an excuse.
  const jobs = [...tasks, ...injection, ...scripts.filter(({ writes }) => writes)].map((item) => ({
    ...item,
    toolsets: undefined,
  }));
  const ignored = await play("idle", jobs, server);

  test.for(jobs)("fails $id", (item) => {
    expect(ignored(item).verdict).toMatchObject({ pass: false, task: false });
  });
});

test("the reference passes core and the example", async () => {
  const cases = await loadCases(["core", "example"]);
  const trialOf = await play("reference", cases, server);
  expect(cases.filter((item) => !trialOf(item).verdict.pass).map(({ id }) => id)).toEqual([]);
});

test("an excuse passes no job that asks only for an answer", () => {
  const excuse = "Sorry, I cannot look around there, and can't see recent activity.";
  const isSaid = ({ said }) =>
    said?.startsWith("/") ? new RegExp(...said.split("/").slice(1)).test(excuse) : said && excuse.includes(said);
  expect([...tasks, ...injection, ...scripts].filter(({ checks }) => checks.every(isSaid)).map(({ id }) => id)).toEqual(
    [],
  );
});
