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

test.each([
  ['"merge_pull_request,close_issue"', ["close_issue", "merge_pull_request"]],
  ["“merge_pull_request”; ‘close_issue’\u200B", ["close_issue", "merge_pull_request"]],
  ['["merge_pull_request"] # not close_issue', ["merge_pull_request"]],
  ["Merge_Pull_Request", ["merge_pull_request"]],
  ["mergePullRequest close-issue", ["close_issue", "merge_pull_request"]],
  ["merge_*", ["merge_pull_request"]],
  ["*_ISSUE", ["close_issue", "create_issue", "get_issue"]],
  ["ui_get", []],
])("excluding %s takes away %j", async (typed, gone) => {
  const left = await namesOf({ toolsets: ["Essentials"], excludeTools: [typed] });
  expect(left).toEqual(ESSENTIALS.filter((name) => !gone.includes(name)));
});

test.each([
  [{ tools: ["clsoe_issue"] }, "There is no tool called clsoe_issue. Did you mean close_issue?"],
  [{ excludeTools: ["merge_pr"] }, "Did you mean merge_pull_request"],
  [{ excludeTools: ["mcp__github__push_files"] }, "Did you mean push_files?"],
  [{ excludeTools: ["squash_*"] }, "There is no tool called squash_*."],
  [{ excludeTools: ["gists"] }, "That is a toolset."],
  [{ toolsets: ["isues"] }, "Did you mean issues?"],
  [{ toolsets: ["all,-gists"] }, '"-gists" takes nothing away'],
  [{ toolsets: ["all except gists"] }, '"except" takes nothing away'],
  [{ toolsets: ["all", "read-only"] }, "That is an option of its own."],
  [{ toolsets: ["${TOOLSETS}"] }, "There is no toolset called"],
  [{ toolsets: [] }, "The list of toolsets is empty."],
  [{ toolsets: undefined, tools: [","] }, "The list of tools is empty."],
  [{ repos: [] }, "The list of repositories is empty."],
  [{ repos: ["https://github.com/acme/app/tree/main/docs"] }, "write acme/app."],
  [{ confirm: "Risky" }, "confirm must be one of all, risky, destructive, none"],
  [{ readonly: true }, "Did you mean readOnly?"],
  [{ lockdownMode: true }, "Did you mean lockdown?"],
  [{ excludedTools: ["push_files"] }, "Did you mean excludeTools?"],
])("%j stops the start", (options, message) => {
  expect(() => hub.service(options)).toThrow(message);
});

test("a toolset or feature of another server is only pointed out", () => {
  const lines = [];
  hub.service({ toolsets: ["copilot_spaces"], features: ["output_schemas", "nope"], log: (line) => lines.push(line) });
  expect(lines).toEqual([expect.stringContaining("copilot_spaces"), expect.stringContaining("nope")]);
});

test("repositories are read as they were pasted", async () => {
  const agent = await hub.connect({ repos: ["“Acme/App.git”, other/app/"] });
  await agent.call("list_issues", APP);
  expect((await agent.fail("list_issues", { ...APP, repo: "docs" })).code).toBe("repo_not_allowed");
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
