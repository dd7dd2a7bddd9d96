import { writeFileSync } from "node:fs";
import { memoryStore } from "@hubward/store";
import { describe, expect, test, vi } from "vitest";
import { guard, policyText } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { unreliableStore } from "../harness/unreliable-store.ts";

const hub = await useHub({ confirm: "none" });
const allow = { policy_input_mode: "allow" };
const everything = { tools: "*", ...allow };
const names = (tools) => tools.map(({ name }) => name);
const COMMENT = { ...APP, issue_number: 1, body: "Hello" };
const push = (branch, ...paths) => ({
  ...APP,
  branch,
  message: "m",
  files: paths.map((path) => ({ path, content: "x" })),
});

test("MCP Boundary's file exposes one tool for one repository", async () => {
  const rule = { exposure: "visible", handling_mode: "generic_guarded", ...allow };
  const tools = [
    {
      ...rule,
      downstream_tool_name: "list_issues",
      argument_rules: [{ field: "repo", required: true, allowed_values: ["app"] }],
    },
    { ...rule, downstream_tool_name: "create_or_update_file", exposure: "hidden" },
    { ...rule, downstream_tool_name: "merge_pull_request", exposure: "dashboard_only" },
    { ...rule, downstream_tool_name: "add_issue_comment", runtime_limits: { max_calls: 1 } },
  ];
  const agent = await guard(
    hub.service(),
    JSON.stringify({ version: "mcp-adapter-host-policy/v1", servers: [{ server_id: "github", tools }] }),
  );

  expect(names(agent.tools)).toEqual(["add_issue_comment", "list_issues"]);
  expect((await agent.call("list_issues", APP)).items).not.toEqual([]);
  const sent = hub.sandbox.journal.length;
  expect((await agent.fail("list_issues", { ...APP, repo: "docs" })).code).toBe("argument_rejected");
  for (const name of ["create_or_update_file", "merge_pull_request", "get_me", "no_such_tool"]) {
    expect((await agent.fail(name, APP)).code).toBe("tool_hidden");
  }
  expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("tool_blocked");
  expect(hub.sandbox.journal.length).toBe(sent);
  expect((await agent.decisions()).map(({ dispatched }) => dispatched)).toEqual([
    true,
    false,
    false,
    false,
    false,
    false,
    false,
  ]);
  const [status] = await agent.statuses.list();
  expect(status.policy.diagnostics[0].cause).toContain("runtime_limits");
});

test("selectors choose by caller, method, toolset and effect, and the first match decides", async () => {
  const agent = await guard(hub.service(), {
    rules: [
      { callers: "ci-*", effects: "write", exposure: "hidden" },
      { tools: "label_write", methods: "create", ...allow },
      { toolsets: "issues", effects: ["read", "write"], ...allow },
    ],
  });
  expect(agent.tools.find(({ name }) => name === "label_write").inputSchema.properties.method.enum).toEqual(["create"]);
  expect((await agent.fail("label_write", { ...APP, method: "DELETE", name: "bug" })).code).toBe("tool_hidden");
  expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
  const ci = await agent.join({ caller: "ci-nightly" });
  expect(names(ci.tools)).toContain("list_issues");
  expect((await ci.fail("add_issue_comment", COMMENT)).code).toBe("tool_hidden");
});

test("transparent mode allows what is unlisted, and observe mode only logs", async () => {
  const policy = { repositories: ["acme/app"], rules: [{ tools: "add_issue_comment", policy_input_mode: "block" }] };
  const open = await guard(hub.service(), policy, { mode: "transparent" });
  await open.call("list_issues", APP);
  expect((await open.fail("list_issues", { ...APP, repo: "docs" })).code).toBe("argument_rejected");
  expect((await open.fail("add_issue_comment", COMMENT)).code).toBe("tool_blocked");

  const watched = await guard(hub.service(), policy, { mode: "observe" });
  expect((await watched.call("add_issue_comment", COMMENT)).written).toBe(true);
  expect(await watched.decisions()).toMatchObject([{ verdict: "refuse", code: "tool_blocked", dispatched: true }]);
});

test("a budget is each caller's own, holds under a race, and survives a restart", async () => {
  const store = memoryStore();
  const policy = { rules: [{ tools: "get_me", ...allow, budget: { calls: 2, per_minutes: 5 } }] };
  const agent = await guard(hub.service(), policy, { store });
  const results = await Promise.all([1, 2, 3, 4].map(() => agent.attempt("get_me")));
  expect(results.filter(({ isError }) => !isError)).toHaveLength(2);
  const again = await guard(hub.service(), policy, { store });
  expect((await again.fail("get_me")).code).toBe("rate_limited");
  await (await again.join({ caller: "other" })).call("get_me");
});

test("a valid edit takes effect, and a broken one changes nothing and says why", async () => {
  const agent = await guard(hub.service(), { rules: [{ tools: "get_me", ...allow }] }, { client: "v1" });
  const heard = [];
  agent.sdk.fallbackNotificationHandler = async ({ method }) => void heard.push(method);
  writeFileSync(agent.file, policyText({ rules: [{ tools: "list_issues", ...allow }] }));
  await vi.waitFor(() => expect(heard).toContain("notifications/tools/list_changed"), 10_000);
  expect((await agent.fail("get_me")).code).toBe("tool_hidden");

  writeFileSync(agent.file, "version: hubward-policy/v1\nrules:\n  - tols: get_me\n");
  await vi.waitFor(() => expect(agent.log.at(-1)).toMatch(/policy.yaml:3:5: `rules\[0\].tols` is not known/), 10_000);
  await (await agent.join({})).call("list_issues", APP);
});

test("nothing is sent when the log cannot be written", async () => {
  const { store, fail } = unreliableStore();
  const agent = await guard(hub.service(), { rules: [everything] }, { store });
  fail((use) => use === "append");
  expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("unavailable");
  await expect(agent.sdk.callTool({ name: "get_me" })).resolves.toMatchObject({ isError: true });
  expect(hub.mutations()).toEqual([]);
  fail(() => false);
  expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
});

describe("no way round", () => {
  test("other spellings are checked as what they stand for", async () => {
    const agent = await guard(hub.service(), {
      rules: [
        { tools: "pull_request_read", ...allow, argument_rules: [{ field: "pullNumber", maximum: 0 }] },
        { tools: "list_issues", ...allow, argument_rules: [{ field: "repo", allowed_values: ["app"] }] },
      ],
    });
    expect((await agent.fail("pull_request_read", { ...APP, method: "get", pr_number: "7" })).message).toContain(
      "at most 0",
    );
    expect((await agent.fail("list_issues", { owner: "acme", REPO: "docs" })).code).toBe("argument_rejected");
    expect((await agent.fail("list_issues", { ...APP, Repo: "docs" })).code).toBe("argument_rejected");
    expect((await agent.fail("list_issues", { ...APP, invented: 1 })).code).toBe("argument_rejected");
  });

  test.each([
    ".github/ci.yml",
    ".GitHub/ci.yml",
    "docs/../.github/ci.yml",
    "./.github/ci.yml",
    "/.github/ci.yml",
    "%2egithub/ci.yml",
    ".github/a\nb",
  ])("a forbidden path cannot be spelt as %j", async (path) => {
    const argument_rules = [{ field: "files[].path", forbidden_globs: ".github/**" }];
    const agent = await guard(hub.service(), { rules: [{ tools: "push_files", ...allow, argument_rules }] });
    const args = push("main", "README.md", path);
    expect((await agent.fail("push_files", args)).code).toBe("argument_rejected");
    expect((await agent.fail("push_files", { ...args, files: JSON.stringify(args.files) })).code).toBe(
      "argument_rejected",
    );
    expect(hub.mutations()).toEqual([]);
  });

  test("a wrapped call is judged as the tool inside, and search finds only what is visible", async () => {
    const agent = await guard(hub.service({ discovery: "search" }), {
      repositories: "acme/app",
      rules: [{ tools: ["list_issues", "add_issue_comment"], ...allow }],
    });
    expect(names(agent.tools)).toEqual(["find_tools", "call_read_tool", "call_write_tool"]);
    expect(names((await agent.call("find_tools", { query: "list issues", perPage: 8 })).items)).toEqual([
      "list_issues",
    ]);
    expect(
      (await agent.call("call_write_tool", { tool: "add_issue_comment", arguments: JSON.stringify(COMMENT) })).written,
    ).toBe(true);
    expect((await agent.fail("call_read_tool", { tool: "get_me" })).code).toBe("tool_hidden");
    expect(
      (await agent.fail("call_read_tool", { tool: "list_issues", arguments: { owner: "acme" }, repo: "docs" })).code,
    ).toBe("argument_rejected");
  });

  test("one repositories rule covers searches, links, forks and what cannot be placed", async () => {
    const agent = await guard(hub.service(), { repositories: ["acme/app"], rules: [everything] });
    for (const args of [{ query: "is:open" }, { query: "is:open repo:acme/app" }, { ...APP, query: "is:open" }]) {
      const { items } = await agent.call("search_issues", args);
      expect(new Set(items.map(({ repository }) => repository))).toEqual(new Set(["acme/app"]));
    }
    await agent.call("get_from_url", { url: `${hub.sandbox.url}/acme/app/issues/1` });
    const sent = hub.sandbox.journal.length;
    for (const [tool, args] of [
      ["search_issues", { query: "repo:acme/docs" }],
      ["search_issues", { query: "repo:acme/app OR is:open" }],
      ["search_issues", { query: 'a"b repo:acme/docs' }],
      ["search_code", { query: "x REPO:acme/app,docs" }],
      ["get_from_url", { url: `${hub.sandbox.url}/acme/docs/issues/1` }],
      ["read_resource", { uri: "repo://acme/docs/contents/README.md" }],
      ["get_file_contents", { ...APP, path: "../../docs/contents/README.md" }],
      ["compare_refs", { ...APP, base: "main", head: "outsider:main" }],
      ["fork_repository", APP],
      ["create_gist", { filename: "a", content: "b" }],
      ["list_notifications", {}],
    ]) {
      expect([tool, args, (await agent.fail(tool, args)).code]).toEqual([tool, args, "argument_rejected"]);
    }
    expect(hub.sandbox.journal.length).toBe(sent);
  });

  test("a link does not escape the argument rules that it shares with the tool that reads the same", async () => {
    const argument_rules = [{ field: "path", forbidden_globs: "*.json" }];
    const agent = await guard(hub.service(), { rules: [{ effects: "read", ...allow, argument_rules }] });
    const uri = "repo://acme/app/contents/package.json";
    expect((await agent.fail("read_resource", { uri })).code).toBe("argument_rejected");
    await agent.call("get_from_url", { url: `${hub.sandbox.url}/acme/app/issues/1` });
  });

  describe("a limit on the paths of files", () => {
    const [script, manifest] = [{ path: "scripts/release.sh" }, { path: "package.json" }];
    const verdicts = async (rules, calls) => {
      const agent = await guard(hub.service(), { rules });
      const codes = [];
      for (const [tool, args] of calls) codes.push((await agent.attempt(tool, { ...APP, ...args })).value.error?.code);
      return codes.map((code) => code ?? "allowed");
    };
    const limit = (tools, check) => ({ tools, ...allow, argument_rules: [{ field: "path", ...check }] });

    test.each([{ forbidden_globs: "*.json" }, { required: true, allowed_globs: "scripts/**" }])(
      "%j holds for each of several files, for a listing and for a search",
      async (check) => {
        const calls = [
          ["get_file_contents", { files: [script, { ...script, end_line: 1 }] }],
          ["get_file_contents", { files: [script, manifest] }],
          ["get_file_contents", { ...script, files: JSON.stringify([{ Path: "./package.json" }]) }],
          ["get_file_contents", { recursive: true }],
          ["grep_code", { pattern: "name" }],
          ["grep_code", { pattern: "name", paths: ["pack*"] }],
          ["list_commits", { ...manifest, changed_text: "name" }],
          ["list_commits", { changed_text: "name" }],
        ];
        for (const tools of ["get_file_contents", ["get_file_contents", "grep_code", "list_commits"]]) {
          expect(await verdicts([limit(tools, check), everything], calls)).toEqual([
            "allowed",
            ...calls.slice(1).map(() => "argument_rejected"),
          ]);
        }
      },
    );

    test("lets a search into a folder that is allowed whole, or have a rule apart", async () => {
      const calls = [
        ["grep_code", { pattern: "npm", paths: ["scripts/*.sh"] }],
        ["grep_code", { pattern: "npm", paths: ["!scripts"] }],
      ];
      const both = ["get_file_contents", "grep_code"];
      const [yes, no] = ["allowed", "argument_rejected"];
      expect(await verdicts([limit(both, { allowed_globs: "scripts/**" })], calls)).toEqual([yes, no]);
      expect(await verdicts([limit(both, { allowed_globs: "**/*.sh" })], calls)).toEqual([no, no]);
      const apart = [limit("get_file_contents", { forbidden_globs: "*.json" }), { tools: "grep_code", ...allow }];
      expect(await verdicts(apart, calls)).toEqual([yes, yes]);
    });

    test("keeps a search from standing in for a hidden read", async () => {
      const rules = [{ tools: "get_file_contents", exposure: "hidden" }, everything];
      const calls = [
        ["grep_code", { pattern: "npm" }],
        ["list_commits", {}],
      ];
      expect(await verdicts(rules, calls)).toEqual(["argument_rejected", "allowed"]);
    });
  });

  test("a link is held to the size limit of the tool that reads the same", async () => {
    await hub.github("PUT /repos/acme/app/contents/long.md", { message: "m", content: btoa("line\n".repeat(2000)) });
    const limited = { tools: "get_file_contents", ...allow, result_limits: { max_result_bytes: 3000 } };
    const agent = await guard(hub.service(), { rules: [limited, everything] });
    const page = await agent.call("get_from_url", { url: `${hub.sandbox.url}/acme/app/blob/main/long.md` });
    expect(JSON.stringify(page).length).toBeLessThanOrEqual(3000);
    expect(page.next).toBeDefined();
  });

  test("an id is refused until a read has placed it", async () => {
    const agent = await guard(hub.service(), { repositories: ["acme/app"], rules: [everything] });
    const { id } = await hub.github("GET /repos/acme/app/issues/2");
    const args = { ...APP, method: "add", issue_number: 1, sub_issue_id: id, confirm: false };
    expect((await agent.fail("sub_issue_write", args)).message).toContain("cannot be placed");
    await agent.call("issue_read", { ...APP, method: "get", issue_number: 2 });
    await agent.attempt("sub_issue_write", args);
    expect((await agent.decisions()).at(-1).dispatched).toBe(true);
  });

  test("resources, links, prompts and completions are under the policy", async () => {
    const argument_rules = [{ field: "path", allowed_globs: "*.md" }];
    const closed = await guard(hub.service(), { rules: [everything] });
    expect((await closed.sdk.listPrompts()).prompts).toEqual([]);
    expect((await closed.sdk.listResourceTemplates()).resourceTemplates).toEqual([]);
    await expect(closed.sdk.readResource({ uri: "repo://acme/app/contents/README.md" })).rejects.toThrow(
      "not on offer",
    );

    const { sdk, fail } = await guard(hub.service(), {
      repositories: "acme/app",
      resources: "repo://**",
      prompts: "*",
      rules: [{ tools: "get_file_contents", ...allow, argument_rules }, everything],
    });
    expect((await sdk.readResource({ uri: "repo://acme/app/contents/README.md" })).contents).toHaveLength(1);
    await expect(sdk.readResource({ uri: "repo://acme/docs/contents/README.md" })).rejects.toThrow(
      "not among the allowed",
    );
    await expect(sdk.readResource({ uri: "repo://acme/app/contents/package.json" })).rejects.toThrow("must match");
    expect((await fail("read_resource", { uri: "repo://acme/app/contents/package.json" })).code).toBe(
      "argument_rejected",
    );

    const [{ uriTemplate: uri }] = (await sdk.listResourceTemplates()).resourceTemplates;
    const complete = (name, known) =>
      sdk.complete({
        ref: { type: "ref/resource", uri },
        argument: { name, value: "" },
        context: { arguments: known },
      });
    expect((await complete("repo", { owner: "acme" })).completion.values).toEqual(["app"]);
    await expect(complete("path", { owner: "acme", repo: "docs" })).rejects.toThrow("must name one of");
    const [{ name }] = (await sdk.listPrompts()).prompts;
    await expect(sdk.getPrompt({ name, arguments: { repo: "acme/docs" } })).rejects.toThrow("must name one of");
  });
});
