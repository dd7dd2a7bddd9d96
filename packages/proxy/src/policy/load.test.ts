import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { checkPolicy } from "../authoring/check.ts";
import { explainCall } from "../authoring/explain.ts";
import { initPolicy } from "../authoring/init.ts";
import { PRESETS } from "../authoring/presets.ts";
import { catalogueSurface, surfaceOf } from "../decision/surface.ts";
import { loadPolicy } from "./load.ts";

const folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(content, options) {
  writeFileSync(join(folder, "p"), typeof content === "string" ? content : JSON.stringify(content, undefined, 2));
  return loadPolicy(join(folder, "p"), options);
}

const surface = catalogueSurface();
const APP = { owner: "acme", repo: "app" };
const HEAD = "version: hubward-policy/v1\n";
const RULE = {
  downstream_tool_name: "get_me",
  exposure: "visible",
  handling_mode: "generic_guarded",
  policy_input_mode: "allow",
};
const envelope = (...servers) => ({ version: "mcp-adapter-host-policy/v1", servers });
const outcome = (policy, tool, args, more) => explainCall(policy, surface, { tool, arguments: args, ...more }).outcome;

test("a policy is the same however it is saved", async () => {
  const texts = [
    `${HEAD}rules:\n  - tools: get_me\n    policy_input_mode: allow\n`,
    `\uFEFF# Ours\r\nrules:\r\n- policy_input_mode: allow # always\r\n  tools: "get_me"\r\n${HEAD}`,
    '\uFEFF{\r\n\t"rules": [{"policy_input_mode": "allow", "tools": "get_me"}],\r\n\t"version": "hubward-policy/v1"\r\n}',
  ];
  const versions = [];
  for (const text of texts) versions.push((await load(text)).version);
  expect(new Set(versions).size).toBe(1);
});

test.each([RULE, [RULE], envelope({ server_id: "github", tools: [RULE] })].map((form) => [form]))(
  "MCP Boundary's forms load: %#",
  async (form) => {
    const policy = await load(form);
    expect([outcome(policy, "get_me"), outcome(policy, "list_issues", APP)]).toEqual(["allow", "tool_hidden"]);
    expect((await load(form, { serverId: "github" })).rules).toHaveLength(1);
  },
);

test("a rule of theirs that is not understood blocks its own tool only", async () => {
  const policy = await load([
    { ...RULE, state_binding: {} },
    { ...RULE, downstream_tool_name: "get_teams" },
    { ...RULE, downstream_tool_name: "list_gists", exposure: "seen" },
  ]);
  expect(["get_me", "get_teams", "list_gists"].map((tool) => outcome(policy, tool))).toEqual([
    "tool_blocked",
    "allow",
    "tool_hidden",
  ]);
  expect(policy.diagnostics[0]).toMatchObject({
    severity: "error",
    line: 7,
    cause: expect.stringContaining("`[0].state_binding`"),
  });
});

test.each([
  [`${HEAD}rules: []\nrules: []`, "p:3:1: The key `rules` is given twice"],
  [`${HEAD}repositores: [a/b]`, "p:2:1: `repositores` is not known"],
  [`${HEAD}rules:\n  - tools: a`, "p:3:5: `rules[0].policy_input_mode` is required"],
  [`${HEAD}rules:\n  - { effects: reed, exposure: hidden }`, "must be one of read, write"],
  [
    `${HEAD}rules:\n  - exposure: hidden\n    argument_rules: [{ field: a, pattern: "(?=a)" }]`,
    "p:4:34: `rules[0].argument_rules[0].pattern` is not an RE2",
  ],
  [`${HEAD}rules:\n  - { tools: ["*", "!delete_*"], policy_input_mode: allow }`, /p:3:.*without a leading `!`/],
  ...['["**", "!.github/**"]', ".github/"].map((globs) => [
    `${HEAD}rules:\n  - exposure: hidden\n    argument_rules: [{ field: path, allowed_globs: ${globs} }]`,
    /p:4:.*must be a glob such as docs/,
  ]),
  [`${HEAD}repositories: app`, "must be owner/name"],
  ["version: hubward-policy/v2\nnovelty: 1", /^[^\n]*`version` must be "hubward-policy\/v1"[^\n]*$/],
  [[RULE, RULE], 'p:9:5: `[1].downstream_tool_name` repeats "get_me"'],
  [{ ...envelope(), workflows: [] }, "`workflows` is not known"],
  [envelope({ server_id: "a", tools: [] }, { server_id: "b", tools: [] }), "give --server-id with one of a, b"],
])("a fault is an error with its place: %#", async (content, message) => {
  await expect(load(content)).rejects.toThrow(message);
});

test.each([
  [[{ effects: "read" }, { tools: "get_me" }], 'all its calls are decided earlier, by "rules[0]"'],
  [[{ tools: ["get_me", "delete_repo"] }], 'can never match "delete_repo"'],
  [[{ tools: "get_me", effects: "risky" }], "no tool of the server meets all its selectors"],
  [
    [{ tools: "merge_pull_request", argument_rules: [{ field: "pull_number", maximum: 9 }] }],
    "is read as `pullNumber`",
  ],
  [
    [{ tools: "search_issues", argument_rules: [{ field: "repo", allowed_values: ["app"] }] }],
    "does not confine search_issues",
  ],
  [[{ tools: "push_files", argument_rules: [{ field: "files[].Path", max_chars: 9 }] }], "is read as `files[].path`"],
  [
    [{ tools: ["delete_file", "push_files"], argument_rules: [{ field: "path", allowed_globs: "docs/**" }] }],
    "is read as `files[].path` for push_files",
  ],
  [[{ tools: "create_gist", argument_rules: [{ field: "public", forbidden: true }] }], "has a default in create_gist"],
  [[{ tools: "issue_write", argument_rules: [{ field: "body", forbidden: true }] }], "does not forbid `edits"],
  [[{ tools: "push_files", argument_rules: [{ field: "branch", allowed_values: ["a, b"] }] }], "only the very text"],
  [[{ tools: "add_comment", argument_rules: [{ field: "body", forbidden_pattern: "/key/" }] }], "its two slashes"],
  [[{ tools: "create_gist", read_first: true }], "knows no read that fits create_gist"],
  [
    [{ tools: ["issue_*"], read_first: { tool: "issue_read", match: { owner: "owner" }, version: "title" } }],
    "`title` is text",
  ],
  [
    [
      {
        tools: ["delete_file", "get_file_contents"],
        read_first: { tool: "get_file_contents", match: { path: "path" } },
      },
    ],
    "does not match `branch`",
  ],
  [
    [
      {
        tools: ["merge_pull_request", "get_pull_request"],
        read_first: { tool: "get_pull_request", match: { pullNumber: "pullNumber" }, version: "state" },
      },
    ],
    "has no SHA",
  ],
])("check warns: %#", async (rules, cause) => {
  const policy = await load({
    version: "hubward-policy/v1",
    rules: rules.map((rule) => ({ ...rule, policy_input_mode: "allow" })),
  });
  expect(checkPolicy(policy, surface)).toContainEqual({
    severity: "warning",
    line: expect.any(Number),
    column: expect.any(Number),
    cause: expect.stringContaining(cause),
  });
});

test.each([undefined, ...PRESETS])("the preset %s passes its own check", async (preset) => {
  expect(checkPolicy(await load(initPolicy(surface, { preset, repositories: ["acme/app"] })), surface)).toEqual([]);
});

test("the presets decide as the docs say", async () => {
  const triage = await load(initPolicy(surface, { preset: "triage" }));
  const update = { ...APP, method: "update", issue_number: 1 };
  expect(outcome(triage, "issue_write", { ...update, add_labels: ["bug"] })).toBe("allow");
  expect(outcome(triage, "issue_write", { ...update, state: "closed" })).toBe("review_required");
  expect(outcome(triage, "triage_issues", { ...APP, issues: [{ issue_number: 1, close: "completed" }] })).toBe(
    "review_required",
  );
  expect(outcome(triage, "push_files", APP)).toBe("tool_hidden");

  const contributor = await load(initPolicy(surface, { preset: "contributor" }));
  const review = { ...APP, method: "create", pullNumber: 1 };
  expect(outcome(contributor, "pull_request_review_write", { ...review, event: "COMMENT" })).toBe("allow");
  expect(outcome(contributor, "pull_request_review_write", { ...review, event: "approve" })).toBe("review_required");
  expect(outcome(contributor, "add_issue_comment", APP, { has_read_private: true })).toBe("review_required");
  expect(outcome(contributor, "delete_repository", APP)).toBe("tool_hidden");
});

test("a server's names and descriptions stay text in a new policy", async () => {
  const tool = (name, readOnlyHint) => ({
    name,
    description: "x\n      - put_note",
    inputSchema: { type: "object" },
    annotations: { readOnlyHint },
  });
  const other = surfaceOf(false, [tool("*", true), tool("true", true), tool("put_note", false)]);
  const policy = await load(initPolicy(other, {}));
  expect(["*", "true", "put_note"].map((name) => explainCall(policy, other, { tool: name }).outcome)).toEqual([
    "allow",
    "allow",
    "review_required",
  ]);
});

test.for([
  `reviewers: { groups: "security, release" }`,
  `flow: { policy_input_mode: review_required, reviewers: { groups: "security, release" } }`,
  `rules: [{ tools: "*", policy_input_mode: review_required, reviewers: { groups: "security, release" } }]`,
])("several reviewers in one string are refused: %s", async (text) => {
  await expect(load(HEAD + text)).rejects.toThrow('write ["security","release"]');
});
