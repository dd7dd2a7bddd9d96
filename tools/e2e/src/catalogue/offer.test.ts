import { readFileSync } from "node:fs";
import { catalogue } from "@hubward/core";
import { resolveHost } from "@hubward/github";
import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const namesOf = async (selection) =>
  (await hub.service({ toolsets: undefined, ...selection }).listTools()).map(({ name }) => name);
const ESSENTIALS = [
  "add_comment",
  "close_issue",
  "create_issue",
  "get_issue",
  "get_pull_request",
  "list_issues",
  "list_pull_requests",
  "merge_pull_request",
  "search_code",
];

test("tools/list sends exactly the toolsnaps", () => {
  for (const tool of hub.tools) {
    const file = new URL(`../../../../packages/core/src/generated/toolsnaps/${tool.name}.json`, import.meta.url);
    expect(tool).toEqual(JSON.parse(readFileSync(file, "utf8")));
  }
  expect(hub.tools.map(({ name }) => name)).toEqual(expect.arrayContaining(ESSENTIALS));
});

test("essentials is nine tools, and off by default", async () => {
  expect(await namesOf({ toolsets: ["essentials"] })).toEqual(ESSENTIALS);
  expect(await namesOf({})).not.toContain("close_issue");
  expect(await namesOf({})).toEqual(await namesOf({ toolsets: ["default"] }));
});

test("single tools stand alone or add to toolsets, and exclusions and read-only mode outrank them", async () => {
  expect(await namesOf({ tools: ["close_issue"] })).toEqual(["close_issue"]);
  expect(await namesOf({ tools: ["close_issue"], toolsets: ["default"] })).toEqual(
    [...(await namesOf({})), "close_issue"].toSorted(),
  );
  expect(await namesOf({ tools: ["close_issue", "get_issue"], excludeTools: ["get_issue"] })).toEqual(["close_issue"]);
  expect(await namesOf({ tools: ["close_issue", "get_issue"], readOnly: true })).toEqual(["get_issue"]);
});

test("an unknown tool stops the start; other unknown names are pointed out", async () => {
  expect(() => hub.service({ tools: ["clsoe_issue"] })).toThrow("There is no tool called clsoe_issue");
  const lines = [];
  hub.service({
    toolsets: ["isues"],
    features: ["output_schemas", "nope"],
    excludeTools: ["merge"],
    log: (line) => lines.push(line),
  });
  expect(lines).toEqual([
    expect.stringContaining("isues"),
    expect.stringContaining("nope"),
    expect.stringContaining("merge"),
  ]);
});

test("in read-only mode a write is neither listed nor callable", async () => {
  const agent = await hub.connect({ readOnly: true, confirm: "none" });
  expect(
    agent.tools.filter(({ name, annotations }) => catalogue.get(name).effect !== "read" || !annotations.readOnlyHint),
  ).toEqual([]);
  await expect(agent.write("close_issue", { ...APP, issue_number: 1 })).rejects.toThrow("Unknown tool: close_issue");
  expect(hub.sandbox.journal).toEqual([]);
});

test("without output schemas, results are text alone", async () => {
  const agent = await hub.connect({ outputSchemas: false });
  expect(agent.tools.filter(({ outputSchema }) => outputSchema)).toEqual([]);
  expect(await agent.call("get_issue", { ...APP, issue_number: 1 })).toMatchObject({ number: 1 });
});

test("the instructions name the host first, forbid guessing, and fit every host's limit", () => {
  const instructions = hub.sdk.getInstructions();
  expect(instructions.split("\n")[0]).toContain("sandbox");
  expect(instructions).toMatch(/Never guess an owner, a repository or a number.*ask/);
  expect(instructions.length).toBeLessThan(2048);
  const host = resolveHost(hub.sandbox.url);
  expect(hub.service({ sandbox: false }).instructions.split("\n")[0]).toContain(host.name);
});

test("each caller has a number of calls a minute", async () => {
  const [agent, other] = [await hub.connect({ rateLimit: 2 }), await hub.connect({ rateLimit: 2, as: "contributor" })];
  const args = { ...APP, issue_number: 1 };
  await agent.call("get_issue", args);
  await agent.call("get_issue", args);
  expect(await agent.fail("get_issue", args)).toMatchObject({ code: "rate_limited" });
  await other.call("get_issue", args);
  hub.wait(60_000);
  await agent.call("get_issue", args);
});
