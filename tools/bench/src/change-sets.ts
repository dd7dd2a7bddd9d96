import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Scenario } from "@hubward/sandbox";
import { z } from "zod";
import { BUILT } from "./command.ts";
import { APP } from "./server/scenario.ts";
import { openStage, type Stage } from "./server/stage.ts";
import { StdioServer } from "./server/stdio.ts";
import { times } from "./text.ts";
import { MB } from "./usage.ts";

const LATENCY_MS = 50;
const SIZES = [50, 200, 500];
/** Steps are sent one after another, so this takes minutes. */
const APPLIED = [50, 500];
const POLICY = { version: "hubward-policy/v1", rules: [{ tools: "*", policy_input_mode: "allow" }] };

const scenario: Scenario = {
  version: 1,
  users: [{ login: APP.owner }],
  repositories: [
    {
      name: `${APP.owner}/${APP.repo}`,
      labels: [{ name: "stale" }],
      issues: times(Math.max(...SIZES), (index) => ({ title: `Issue ${index + 1}`, author: APP.owner })),
    },
  ],
};

const Result = z.object({ change_set: z.string(), steps: z.array(z.object({ status: z.string() })).default([]) });

/** What it costs to preview and apply a set that labels issues. */
export async function measureChangeSets(): Promise<string> {
  const stage = await openStage(scenario);
  const policy = join(stage.home, "policy.json");
  writeFileSync(policy, JSON.stringify(POLICY));
  const lines = [
    `At ${LATENCY_MS} ms a request: seconds; then for each step, ms, requests and kB of peak memory above idle`,
  ];
  try {
    for (const command of [["stdio"], ["proxy", "--policy", policy]])
      for (const size of SIZES) lines.push(`${command[0]}, ${size} steps`, ...(await measure(stage, command, size)));
  } finally {
    await stage.close();
  }
  return lines.join("\n");
}

async function measure(stage: Stage, command: string[], size: number): Promise<string[]> {
  await stage.sandbox.reset();
  let requests = 0;
  stage.sandbox.inject({ delay: LATENCY_MS, when: () => (requests += 1) > 0 });
  const stdio = [process.execPath, BUILT, ...command];
  const env = { HUBWARD_CONFIRM: "all", HUBWARD_HOME: mkdtempSync(join(stage.home, "home-")) };
  const server = await StdioServer.start({ name: "hubward", stdio, http: undefined }, stage, env);
  const call = async (tool: string, args: object): Promise<z.infer<typeof Result>> =>
    Result.parse(JSON.parse((await server.call(tool, args)).join()));
  const idle = server.usage.peakBytes;
  const lines: string[] = [];

  async function timed(name: string, work: () => Promise<string>): Promise<string> {
    const [start, before] = [performance.now(), requests];
    const id = await work();
    const milliseconds = performance.now() - start;
    const perStep = [milliseconds, requests - before, (server.usage.peakBytes - idle) / (MB / 1000)].map((cost) =>
      (cost / size).toFixed(1),
    );
    lines.push(
      `  ${name.padEnd(8)}${[(milliseconds / 1000).toFixed(2), ...perStep].map((cell) => cell.padStart(9)).join("")}`,
    );
    return id;
  }

  async function finish(change_set: string): Promise<string> {
    let result = await call("apply_changes", { change_set, confirm: true });
    while (result.steps.some(({ status }) => status === "pending"))
      result = await call("apply_changes", { change_set: result.change_set });
    assert.equal(result.steps.filter(({ status }) => status === "done").length, size);
    return result.change_set;
  }

  try {
    const steps = times(size, (index) => ({
      tool: "issue_write",
      arguments: { ...APP, method: "update", issue_number: index + 1, add_labels: ["stale"] },
    }));
    const id = await timed("preview", async () => (await call("apply_changes", { steps, confirm: false })).change_set);
    if (APPLIED.includes(size)) await timed("apply", () => finish(id));
    return lines;
  } finally {
    await server.stop();
  }
}
