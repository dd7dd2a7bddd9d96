import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { catalogueSurface, checkPolicy, explainCall, loadPolicy, requireEnforceable } from "../authoring/index.ts";

const folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const hubward = catalogueSurface();
const only = (surface, keep) => ({ ...surface, tools: new Map([...surface.tools].filter(([, tool]) => keep(tool))) });
const readOnly = only(hubward, ({ github }) => github.effect === "read");
const official = { ...hubward, isHubward: false };

const text = { type: "string" };
const tool = (name, properties, readOnlyHint = false) => [
  name,
  { definition: { name, inputSchema: { type: "object", properties }, annotations: { readOnlyHint } } },
];
const files = {
  ...official,
  tools: new Map([
    tool("read_file", { path: text }, true),
    tool("read_multiple_files", { paths: { type: "array", items: text } }, true),
    tool("get_user", { id: text }, true),
    tool("write_file", { path: text, content: text }),
    tool("move_file", { source: text, destination: text }),
    tool("request", { method: text }),
  ]),
};

const ALLOW = "policy_input_mode: allow";
const BLOCK = "policy_input_mode: block";
const REST = `{ tools: "*", ${ALLOW} }`;
const limit = (tools, ...checks) => `{ tools: ${tools}, ${ALLOW}, argument_rules: [{ ${checks.join(" }, { ")} }] }`;

async function start(content, surface = hubward, options = {}) {
  const rules = Array.isArray(content) && content.map((rule) => `  - ${rule}\n`).join("");
  writeFileSync(join(folder, "p"), rules ? `version: hubward-policy/v1\nrules:\n${rules}` : content);
  const policy = await loadPolicy(join(folder, "p"), options);
  requireEnforceable(policy, surface);
  return {
    outcome: (name, args, caller) => explainCall(policy, surface, { tool: name, arguments: args, caller }).outcome,
    causes: checkPolicy(policy, surface).map(({ cause }) => cause),
  };
}

const push = (path, branch = "topic") => ({ branch, files: [{ path, content: "x" }] });

test.each([
  ['["*.pem"]', "keys/a.pem", "keys/a.pem.md"],
  ['[".github"]', ".github/a.yml", "github/a.yml"],
  [".github/", "docs/.github/a.yml", "a.yml"],
  ["/keys", "keys/a", "docs/keys/a"],
  ["./keys/*", "keys/a/b", "docs/keys/a"],
  ['".github/**, keys/**"', "keys/a", "docs/a"],
  ['".github/** keys/**"', "keys/a", "docs/a"],
  [String.raw`".github/**\nkeys/**\n"`, "keys/a", "docs/a"],
  ['"*.{pem,key}"', "a/b.key", "a/key"],
  ["[“*.pem”]", "a.pem", "a.md"],
  ['["keys/**\u200b"]', "keys/a", "docs/a"],
  [String.raw`['.github\workflows']`, ".github/workflows/a.yml", ".github/a.md"],
  ['["app/(admin)/[id]"]', "app/(admin)/[id]/page.tsx", "app/page.tsx"],
  ['["My Notes/**"]', "my notes/a", "notes/a"],
])("forbidden_globs: %s forbids %s, and not %s", async (globs, forbidden, free) => {
  const { outcome } = await start([limit("push_files", `field: "files[].path", forbidden_globs: ${globs}`), REST]);
  expect([forbidden, free].map((path) => outcome("push_files", push(path)))).toEqual(["argument_rejected", "allow"]);
});

test.each([
  "[“main”]",
  "[‘main’]",
  "[“master, main”]",
  '["master, main"]',
  "[master main]",
  "[master - main]",
  "[\"'main'\"]",
  '["`main`"]',
  '["ma\u00adin\u200b"]',
  '["main\u00a0"]',
  "[ｍａｉｎ]",
  "[origin/main]",
  '["ma*"]',
])("forbidden_values: %s forbids main", async (values) => {
  const { outcome } = await start([limit("push_files", `field: branch, forbidden_values: ${values}`), REST]);
  expect(["main", "topic"].map((to) => outcome("push_files", push("a", to)))).toEqual(["argument_rejected", "allow"]);
});

test.each([
  ['"*.md"', "docs/a.md"],
  ["docs", "docs/a.md"],
  ['"docs/**, src/**"', "src/a.md"],
])("allowed_globs: %s does not widen to %s", async (globs, path) => {
  const { outcome } = await start([limit("push_files", `field: "files[].path", allowed_globs: ${globs}`)]);
  expect(outcome("push_files", push(path))).toBe("argument_rejected");
});

test.each([
  ["push_files", "field: Branch, forbidden_values: [main]", push("a", "main"), push("a")],
  ["push_files", "field: branches, forbidden_values: [main]", push("a", "main"), push("a")],
  ["push_files", "field: path, forbidden_globs: keys", push("keys/a"), push("a")],
  ["push_files", "field: files.path, forbidden_globs: keys", push("keys/a"), push("a")],
  ["delete_file", 'field: "files[].path", forbidden_globs: keys', { path: "keys/a" }, { path: "a" }],
  ["delete_file", "field: path, forbidden_values: [LICENSE]", { path: "/LICENSE" }, { path: "a" }],
  ["merge_pull_request", "field: pr_number, maximum: 9", { pullNumber: 10 }, { pullNumber: 9 }],
  ["get_issue", 'field: issue_number, forbidden_values: ["#7"]', { issue_number: 7 }, { issue_number: 8 }],
  ["issue_write", "field: labels, forbidden_values: [ship]", { add_labels: ["ship"] }, { remove_labels: ["ship"] }],
  ["issue_write", "field: labels, forbidden: true", { labels: ["a"] }, { add_labels: ["a"] }],
  ["issue_write", "field: body, forbidden_pattern: key", { edits: [{ new_text: "key" }] }, { title: "key" }],
  ["submit_review", "field: body, forbidden_pattern: key", { comments: [{ body: "key" }] }, { body: "a" }],
  ["actions_run_trigger", "field: inputs.to, forbidden_values: [prod]", { inputs: { to: "prod" } }, { ref: "prod" }],
])("on %s, { %s } acts", async (name, check, bad, good) => {
  const { outcome } = await start([limit(name, check), REST]);
  expect([bad, good].map((args) => outcome(name, args))).toEqual(["argument_rejected", "allow"]);
});

test.each([
  [`{ tools: Merge_Pull_Request, ${BLOCK} }`, "merge_pull_request", {}],
  [`{ downstream_tool_name: Merge_Pull_Request, ${BLOCK} }`, "merge_pull_request", {}],
  [`{ methods: DELETE, ${BLOCK} }`, "label_write", { method: "delete" }],
  [`{ toolsets: Gists, ${BLOCK} }`, "create_gist", {}],
  [`{ callers: CI-Bot, ${BLOCK} }`, "get_me", {}],
  [`{ effects: write, ${BLOCK} }`, "merge_pull_request", {}],
  [`{ effects: risky, ${BLOCK} }`, "delete_branch", {}],
])("%s blocks %s", async (rule, name, args) => {
  expect((await start([rule, REST])).outcome(name, args, "ci-bot")).toBe("tool_blocked");
});

test.each([
  [`tools: merge_pull_request, push_files\n    ${BLOCK}`, 'write ["merge_pull_request","push_files"]'],
  [`tools: “merge_pull_request”\n    ${BLOCK}`, 'write ["merge_pull_request"]'],
  [`{ tools: [get_me, "push_files\u200b"], ${BLOCK} }`, String.raw`\u{200B}`],
  [`{ callers: "ci, bot", ${BLOCK} }`, 'write ["ci","bot"]'],
  [`{ callers: "@ci", ${BLOCK} }`, 'write ["ci"]'],
  ...["merge_pr", "merge", "merge-pull-request", "mergePullRequest", "merge_pull_reqest", "merge.*"].map((name) => [
    `{ tools: "${name}", ${BLOCK} }`,
    "merge_pull_request",
  ]),
  [`{ tools: mcp__github__push_files, ${BLOCK} }`, "did you mean push_files?"],
  [`{ tools: merge_pull_request push_files, ${BLOCK} }`, "did you mean merge_pull_request or push_files?"],
  [`{ tools: [push_files, delete_repo], ${BLOCK} }`, "did you mean delete_repository?"],
  [`{ tools: run_workflow, ${BLOCK} }`, "did you mean actions_run_trigger?"],
  [`{ tools: force_push, ${BLOCK} }`, "no such tool"],
  [`{ tools: call_write_tool, exposure: hidden }`, "no such tool"],
  [`{ toolsets: pull-requests, ${BLOCK} }`, "did you mean pull_requests?"],
  [`{ toolsets: all, ${BLOCK} }`, "no such toolset"],
  [`{ tools: label_write, methods: erase, ${BLOCK} }`, "no such method"],
  [`{ tools: label_write, methods: [create, remove], ${BLOCK} }`, "no such method"],
  [`{ tools: [label_write, delete_branch], methods: delete, ${BLOCK} }`, "delete_branch, which has no `method`"],
  [`{ tools: merge_pull_request, effects: read, ${BLOCK} }`, "meets all its selectors"],
  [`{ tools: merge_pull_request, toolsets: issues, ${BLOCK} }`, "meets all its selectors"],
  [`{ name: read, ${ALLOW} }`, "has no selector"],
  [limit("Push_Files", "field: branch, forbidden_values: [main]"), "did you mean push_files?"],
  [limit("push_files", "field: brnach, forbidden_values: [main]"), "did you mean `branch`?"],
  [limit("push_files", "field: “branch”, forbidden_values: [main]"), "did you mean `branch`?"],
  [limit("push_files", "field: ref, forbidden_values: [main]"), "checks nothing"],
  [limit("push_files", "field: branch"), "no check"],
  [limit("push_files", "field: repo, forbidden_values: [acme/app]"), "one half of owner/name"],
  [limit("push_files", 'field: "files[].path", max_items: 3'), "is no list"],
  [limit("submit_review", "field: event, forbidden_values: [APPROVED, COMMENT]"), "is one of"],
  [limit("create_pull_request", "field: draft, forbidden_values: [no]"), "is one of true, false"],
  [limit("delete_file", String.raw`field: path, forbidden_globs: '.*\.pem$'`), "regular expression"],
  [limit("delete_file", 'field: path, allowed_globs: "docs/!(keys)/**"'), "cannot leave something out"],
  [limit("delete_file", 'field: path, forbidden_globs: "keys/**, !keys/a"'), "cannot make an exception"],
  [limit("add_comment", String.raw`field: body, forbidden_pattern: "\bkey\b"`), "backspace"],
  [limit("add_comment", String.raw`field: body, forbidden_pattern: "key\n"`), "line break"],
  [limit("add_comment", "field: body, forbidden_pattern: /key/i"), "between slashes"],
  [limit("add_comment", "field: body, forbidden_pattern: /key|token/"), "between slashes"],
  [limit("add_comment", "field: body, forbidden_pattern: “key”"), "quotation marks"],
  [limit("add_comment", 'field: body, forbidden_pattern: "key\u200b"'), "invisible"],
  [
    `{ tools: delete_branch, ${ALLOW}, read_first: { tool: get_commit, match: { branch: sha }, version: sha, pin: head } }`,
    "is no argument of delete_branch",
  ],
])("%s does not load", async (rule, cause) => {
  const { faults } = await start([rule, REST]).catch((error) => error);
  expect(faults).toMatchObject([{ line: 3, cause: expect.stringContaining(cause) }]);
});

test.each([
  [REST, `{ tools: merge_pull_request, ${BLOCK} }`],
  [REST, `{ effects: destructive, policy_input_mode: review_required }`],
  [REST, `{ callers: ci, exposure: hidden }`],
  [`{ effects: risky, ${ALLOW} }`, `{ tools: [merge_pull_request, push_files], ${BLOCK} }`],
  [`{ toolsets: repos, ${ALLOW} }`, limit("push_files", "field: branch, forbidden_values: [main]")],
  [limit("push_files", "field: message, max_chars: 9"), limit("push_files", "field: branch, pattern: a")],
  [`{ tools: get_me, ${ALLOW} }`, `{ tools: get_me, ${ALLOW}, budget: { calls: 1, per_minutes: 1 } }`],
])("after %s, %s is never reached, and does not load", async (...rules) => {
  await expect(start(rules)).rejects.toThrow(/p:4:.*decided earlier, by "rules\[0\]"/);
});

test("a private repository that is given by its address does not load", async () => {
  const flow = "flow: { policy_input_mode: block, private_repositories: [acme/internal.git] }";
  await expect(start(`version: hubward-policy/v1\n${flow}`)).rejects.toThrow(/p:2:.*write owner\/name/);
});

test.each([
  ["a tool that is not on offer", [`{ tools: merge_pull_request, ${BLOCK} }`, REST], readOnly],
  ["a net for tools to come", [`{ tools: "drop_*", ${BLOCK} }`, REST]],
  ["a wrong name where all else is hidden", [`{ tools: merge_pr, ${BLOCK} }`, `{ effects: read, ${ALLOW} }`]],
  ["a last rule for the rest", [`{ effects: [read, write, risky, destructive], ${ALLOW} }`, `{ ${BLOCK} }`]],
  ["an exception before its rule", [`{ tools: star_repository, ${ALLOW} }`, `{ tools: "star_*", ${BLOCK} }`]],
  ["an exception for a caller", [`{ callers: ada, ${ALLOW} }`, `{ tools: push_files, ${BLOCK} }`]],
  ["a block after limits", [limit("push_files", "field: branch, pattern: a"), `{ tools: push_files, ${BLOCK} }`]],
  ["a field that only some tools have", [limit('"*"', "field: branch, forbidden_values: [main]")]],
  ["a field of tools that are not on offer", [limit('"*"', "field: message, max_chars: 9")], readOnly],
  ["a pattern for invisible characters", [limit("add_comment", 'field: body, forbidden_pattern: "[\u200b]"')]],
  ["a tool that GitHub's own server may have", [`{ tools: get_copilot_space, ${BLOCK} }`, REST], official],
  ["tools that another server may have", [`{ tools: [delete_file, set_user], ${BLOCK} }`, REST], files],
])("a policy that works as meant loads: %s", async (_, rules, surface) => {
  await expect(start(rules, surface)).resolves.toBeDefined();
});

test("a higher effect that a rule names is not held back with a lower one", async () => {
  const { outcome } = await start([`{ effects: write, ${BLOCK} }`, `{ effects: risky, ${ALLOW} }`]);
  expect([outcome("push_files"), outcome("delete_branch")]).toEqual(["allow", "tool_hidden"]);
});

test("another server's names are judged by their likeness, and its open methods in any case", async () => {
  await expect(start([`{ tools: wirte_file, ${BLOCK} }`, REST], files)).rejects.toThrow("did you mean write_file?");
  await expect(start([`{ tools: merge_pr, ${BLOCK} }`, REST], official)).rejects.toThrow("merge_pull_request");
  const { outcome } = await start([`{ tools: request, methods: delete, ${BLOCK} }`, REST], files);
  expect(["DELETE", "GET"].map((method) => outcome("request", { method }))).toEqual(["tool_blocked", "allow"]);
});

test.each([
  [
    'allowed_globs: "/srv/docs/**"',
    ["/srv/docs", "/srv/docs/a/b.md"],
    ["/srv/docs2/a", "srv/docs/a", "/etc/srv/docs/a"],
  ],
  ['allowed_globs: "/srv/docs/**"', [], ["/srv/docs/../key", "/srv/docs/%2e%2e/key", "/srv/docs//a", "//srv/docs/a"]],
  ['allowed_globs: "**/docs/**"', ["/srv/docs/a", "docs/a"], ["/srv/a", "/srv/docs/.."]],
  ['allowed_globs: ["docs/**", "*/a"]', ["docs/a"], ["/docs/a", "/a", `docs/${"a".repeat(4096)}`]],
  [
    'forbidden_globs: "/srv/docs/keys/**"',
    ["/srv/docs/a", "a"],
    ["/srv/docs/keys/a", "keys/a", "~/docs/keys/a", "/srv/x/../docs/keys/a"],
  ],
  ['forbidden_globs: "keys/**"', ["/srv/docs/a", "docs/keys/a"], ["/srv/docs/keys/a", "~/keys/a", "C:/docs/keys/a"]],
  ['forbidden_globs: "~/.ssh"', ["/home/me/a"], ["/home/me/.ssh/id", "~/.ssh/id", ".ssh/id"]],
])("on another server's paths, %s passes %j and refuses the rest", async (check, passed, refused) => {
  const { outcome } = await start([limit("read_file", `field: path, ${check}`)], files);
  expect([...passed, ...refused].filter((path) => outcome("read_file", { path }) === "allow")).toEqual(passed);
});

test("an effect in capitals and a number in quotes mean what they say", async () => {
  const { outcome } = await start([`{ effects: READ, ${ALLOW}, budget: { calls: "5", per_minutes: "60" } }`]);
  expect([outcome("get_me"), outcome("push_files")]).toEqual(["allow", "tool_hidden"]);
});

test("a restriction on `path` covers `paths`, and the tools that escape it are named", async () => {
  const { outcome, causes } = await start([limit('"*"', 'field: path, forbidden_globs: "**/private/**"')], files);
  expect(outcome("read_multiple_files", { paths: ["a", "b/private/c"] })).toBe("argument_rejected");
  expect(causes).toEqual([
    expect.stringContaining("is read as `paths` for read_multiple_files"),
    expect.stringContaining("have no `path`: get_user, move_file, request"),
  ]);
});

test("MCP Boundary's file loads with such faults, and the tools that would escape are blocked", async () => {
  const rule = { exposure: "visible", policy_input_mode: "allow" };
  const rules = [
    { ...rule, downstream_tool_name: "merge_pr", policy_input_mode: "block" },
    { ...rule, downstream_tool_name: "push_files", argument_rules: [{ field: "ref", allowed_values: ["a"] }] },
    { ...rule, downstream_tool_name: "get_pull_request", argument_rules: [{ field: "pull_number", max_chars: 1 }] },
  ];
  const { outcome } = await start(JSON.stringify(rules), hubward, { mode: "transparent" });
  expect([
    outcome("merge_pull_request"),
    outcome("push_files"),
    outcome("get_pull_request", { pullNumber: 10 }),
    outcome("get_pull_request", { pullNumber: 9 }),
    outcome("get_me"),
  ]).toEqual(["tool_blocked", "tool_blocked", "argument_rejected", "allow", "allow"]);
});

test.each([
  ["/srv//hr/**", "not a plain path"],
  ["/srv/site/../hr/**", "not a plain path"],
  ["file:///srv/hr/**", "not a plain path"],
  ["${DOCS}/hr/**", "holds a variable"],
  ["$HOME/hr/**", "holds a variable"],
  ["^/srv/hr/.*", "regular expression"],
])("a label that calls %s private does not load", async (glob, cause) => {
  const reads = JSON.stringify({ field: "path", public: "/srv/**", private: glob });
  await expect(start([`{ tools: read_file, ${ALLOW}, reads: ${reads} }`], files)).rejects.toThrow(cause);
});

test("a label that passes over one end of a move draws a warning", async () => {
  const { causes } = await start([`{ tools: "*", ${ALLOW}, reads: { field: path, private: /srv/hr/** } }`], files);
  expect(causes).toEqual([expect.stringContaining("lacks `source`, so it cannot label move_file")]);
});

test("a group that is written as a mention does not load", async () => {
  await expect(start([`{ groups: "@contractors", ${BLOCK} }`, REST])).rejects.toThrow('write ["contractors"]');
});
