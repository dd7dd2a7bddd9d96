import { readFileSync } from "node:fs";
import {
  checkPolicy,
  catalogueSurface,
  explainCall,
  loadPolicy,
  replayLog,
  suggestPolicy,
  surfaceOf,
} from "@hubward/proxy/authoring";
import { parseDocument } from "@hubward/core/formats";
import { recordsIn } from "@hubward/proxy/records";
import { memoryStore } from "@hubward/store";
import { expect, test } from "vitest";
import { ALLOW, gateway } from "../gateway/gateway.ts";
import { guard, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { notes } from "../proxy/notes.ts";

const schemaAt = (path) =>
  JSON.parse(readFileSync(new URL(`../../../../schemas/formats/${path}`, import.meta.url), "utf8"));
const [policySchema, ruleSchema] = [schemaAt("policy.json"), schemaAt("policy/rules.json").$defs.PolicyRule];
const hub = await useHub();
const OTHER = { owner: "outsider", repo: "app" };
const ISSUE = { ...APP, issue_number: 1 };
const MERGE = { ...APP, pullNumber: 16 };

/** The suggestion, which must pass `policy check`, and what it makes of a call. */
async function suggest({ activity }, { filter = {}, serverId, surface = catalogueSurface() } = {}) {
  const { text, warnings } = await suggestPolicy(activity, filter);
  const policy = await loadPolicy(scratchFile("policy.yaml", text), { serverId });
  expect(checkPolicy(policy, surface), text).toEqual([]);
  const judge = (tool, args, caller = "agent") =>
    explainCall(policy, surface, { tool, arguments: args, caller }).outcome;
  return { text, warnings, policy, judge };
}

test("all that an observed agent did runs again under the suggestion, and its neighbours are refused", async () => {
  const observed = await guard(hub.service(), { rules: [] }, { mode: "observe" });
  const calls = [
    ["get_me", {}],
    ["issue_read", { ...ISSUE, method: "GET" }],
    ["list_branches", APP],
    ["list_branches", OTHER],
    ["list_commits", { owner: "Acme", repo: "App" }],
    ["search_issues", { query: "repo:acme/app is:open" }],
    ["search_pull_requests", { query: "org:acme" }],
    ["search_repositories", { query: "app" }],
    ["add_issue_comment", { ...ISSUE, body: "Hello" }],
    ["pull_request_review_write", { ...MERGE, method: "create", event: "COMMENT", body: "Fine" }],
  ];
  const send = (agent, [tool, args]) => (args.body ? agent.write(tool, args) : agent.call(tool, args));
  for (const call of calls) await send(observed, call);
  await observed.call("merge_pull_request", { ...MERGE, confirm: false });
  await observed.fail("list_commits", { owner: "acme" });
  await observed.fail("issue_read", { ...ISSUE, method: "invented" });
  await observed.sdk.readResource({ uri: "repo://acme/app/contents/README.md" });

  const { text, policy, judge, warnings } = await suggest(observed);
  const { differences } = await replayLog(policy, catalogueSurface(), observed.audit.events());
  expect(differences.filter(({ now }) => now.outcome === "allow")).toHaveLength(calls.length + 1);
  expect(warnings).toEqual([expect.stringMatching(/^2 of the calls were malformed/)]);
  const guarded = await guard(hub.service(), text);
  for (const call of calls) await send(guarded, call);
  await guarded.sdk.readResource({ uri: "repo://acme/app/contents/README.md" });
  await expect(guarded.sdk.readResource({ uri: "repo://acme/app/contents/package.json" })).rejects.toThrow(
    "not on offer",
  );

  for (const [tool, args, outcome] of [
    ["list_tags", APP, "tool_hidden"],
    ["issue_read", { ...ISSUE, method: "get_comments" }, "tool_hidden"],
    ["list_commits", OTHER, "argument_rejected"],
    ["list_branches", { ...APP, repo: "other" }, "argument_rejected"],
    ["search_issues", { query: "repo:outsider/app" }, "argument_rejected"],
    ["search_pull_requests", { query: "org:outsider" }, "argument_rejected"],
    ["add_issue_comment", { ...ISSUE, ...OTHER, body: "Hello" }, "argument_rejected"],
    ["pull_request_review_write", { ...MERGE, method: "create", event: "APPROVE" }, "tool_hidden"],
    ["merge_pull_request", MERGE, "review_required"],
  ])
    expect(judge(tool, args), JSON.stringify(args)).toBe(outcome);
});

test("what needed review still does, and what was refused or denied is not allowed", async () => {
  const agent = await guard(hub.service(), {
    rules: [
      {
        tools: "create_branch",
        policy_input_mode: "allow",
        argument_rules: [{ field: "branch", allowed_globs: "bot/*" }],
      },
      {
        tools: "add_issue_comment",
        policy_input_mode: "allow",
        argument_rules: [{ field: "body", forbidden_pattern: "@all" }],
      },
      { tools: "list_tags", policy_input_mode: "block" },
      { tools: "create_gist", policy_input_mode: "allow" },
      { effects: "read", policy_input_mode: "allow", repositories: "acme/*" },
      { tools: "*", policy_input_mode: "review_required" },
    ],
  });
  const decide = async (verdict, tool, args) => {
    const { approval_id } = await agent.fail(tool, args);
    await agent.approvals.decide(approval_id, verdict, "maintainer");
    await agent.sdk.callTool({ name: "resume_approval", arguments: { approval_id } });
  };
  const create = { ...APP, method: "create", title: "New" };
  await agent.write("create_branch", { ...APP, branch: "bot/one" });
  await agent.fail("create_branch", { ...APP, branch: "release" });
  await agent.write("add_issue_comment", { ...ISSUE, body: "This is a whole sentence." });
  await agent.fail("add_issue_comment", { ...ISSUE, body: "Look at this, @all" });
  await agent.fail("list_tags", APP);
  await agent.call("list_branches", APP);
  await agent.fail("list_branches", OTHER);
  await decide("denied", "merge_pull_request", MERGE);
  const gist = { filename: "a.txt", content: "A" };
  const steps = [
    { tool: "issue_write", arguments: create },
    { tool: "create_gist", arguments: gist },
  ];
  await decide("approved", "apply_changes", { title: "Two", steps });

  const { judge, text } = await suggest(agent);
  for (const [tool, args, outcome] of [
    ["create_branch", { ...APP, branch: "bot/one" }, "allow"],
    ["create_branch", { ...APP, branch: "release" }, "argument_rejected"],
    ["add_issue_comment", { ...ISSUE, body: "Look at this, @all" }, "review_required"],
    ["list_tags", APP, "tool_hidden"],
    ["list_branches", OTHER, "argument_rejected"],
    ["merge_pull_request", MERGE, "tool_hidden"],
    ["issue_write", create, "review_required"],
    ["create_gist", gist, "allow"],
  ])
    expect(judge(tool, args), JSON.stringify(args)).toBe(outcome);
  expect(text).not.toContain("apply_changes");
});

test("a rule that has every change set reviewed is kept, and so is a script's", async () => {
  const rules = [
    { tools: "apply_changes", policy_input_mode: "review_required" },
    { tools: "*", policy_input_mode: "allow" },
  ];
  const agent = await guard(hub.service({ toolsets: ["all"] }), { rules });
  await agent.call("run_script", { script: 'return await tools.list_branches({ owner: "acme", repo: "app" })' });
  const set = { title: "One", steps: [{ tool: "add_issue_comment", arguments: { ...ISSUE, body: "Hi" } }] };
  const { approval_id } = await agent.fail("apply_changes", set);
  await agent.approvals.decide(approval_id, "approved", "maintainer");
  await agent.sdk.callTool({ name: "resume_approval", arguments: { approval_id } });

  const again = await guard(hub.service({ toolsets: ["all"] }), (await suggest(agent)).text);
  await again.call("run_script", { script: 'return await tools.list_branches({ owner: "acme", repo: "app" })' });
  expect(await again.fail("apply_changes", set)).toMatchObject({ code: "review_required" });
});

test("what the present policy keeps from others, or a person has denied, is not opened, and the rest is named", async () => {
  const rules = [
    { tools: "apply_changes", policy_input_mode: "review_required" },
    { tools: "merge_pull_request", policy_input_mode: "review_required" },
    { tools: "add_issue_comment", groups: "team", policy_input_mode: "allow" },
  ];
  const agent = await guard(hub.service(), { rules }, { groups: ["team"] });
  const colleague = await agent.join({ caller: "colleague", groups: ["team"] });
  const comment = { ...ISSUE, body: "From the team" };
  const set = { steps: [{ tool: "add_issue_comment", arguments: { ...ISSUE, body: "In a set" } }] };
  await colleague.write("add_issue_comment", comment);
  for (const denied of [await agent.fail("merge_pull_request", MERGE), await agent.fail("apply_changes", set)])
    await agent.approvals.decide(denied.approval_id, "denied", "maintainer");

  // No review has an effect, so this filter leaves out the denials.
  const { judge, text } = await suggest(agent, { filter: { effect: "write" } });
  expect(judge("merge_pull_request", MERGE)).toBe("tool_hidden");
  expect(judge("add_issue_comment", comment, "colleague")).toBe("allow");
  for (const caller of ["stranger", "agent"]) expect(judge("add_issue_comment", comment, caller)).toBe("tool_hidden");
  const again = await guard(hub.service(), text, { caller: "colleague" });
  expect(await again.fail("apply_changes", set)).toMatchObject({ code: "review_required" });

  // Each setting is carried over, only ever allows more, or is named at the top of the file.
  const head = text.slice(0, text.indexOf("version:"));
  const settings = new Set([...Object.keys(policySchema.properties), ...Object.keys(ruleSchema.properties)]);
  expect([...settings].filter((name) => !head.includes(`\`${name}\``)).toSorted()).toEqual(
    `$schema callers downstream_tool_name effects exposure handling_mode methods name otherwise pin_tools policy_input_mode
    prompts redact_credentials repositories resources rules server_requests servers tools toolsets version`.split(
      /\s+/,
    ),
  );
});

test("the steps of a set that was only observed get their rules", async () => {
  const observed = await guard(hub.service(), { rules: [] }, { mode: "observe" });
  const set = { title: "One", steps: [{ tool: "add_issue_comment", arguments: { ...ISSUE, body: "Observed" } }] };
  await observed.write("apply_changes", set);
  const { text, judge } = await suggest(observed);
  expect(await (await guard(hub.service(), text)).write("apply_changes", set)).toMatchObject({ written: true });
  expect(judge("add_issue_comment", { ...ISSUE, ...OTHER, body: "Elsewhere" })).toBe("argument_rejected");
});

test("a gateway takes its own suggestion without a warning, and offers only what was used", async () => {
  const servers = () => ({ github: hub.service({ toolsets: ["all"] }), notes: notes(), idle: notes() });
  async function work(agent) {
    await agent.sdk.callTool({ name: "notes__put_note", arguments: { note_id: "1" } });
    await agent.call("run_script", {
      script: 'return await tools.github__list_branches({ owner: "acme", repo: "app" })',
    });
    const steps = [{ tool: "github__add_issue_comment", arguments: { ...ISSUE, body: "By the gateway" } }];
    expect(await agent.fail("apply_changes", { steps })).toMatchObject({ code: "review_required" });
    await agent.fail("nowhere__tool");
  }
  const first = await gateway(servers(), {
    rules: [{ tools: "apply_changes", policy_input_mode: "review_required" }, ALLOW],
  });
  await work(first);
  const { text } = await suggestPolicy(first.activity, {});
  const second = await gateway(servers(), (await parseDocument(text, {}, "policy")).value);
  await work(second);
  expect([(await second.names()).filter((name) => name.includes("__")).toSorted(), second.log], text).toEqual([
    ["github__add_issue_comment", "github__list_branches", "notes__put_note"],
    [],
  ]);
});

test("servers and callers have their own rules where they differ, and no name becomes a glob", async () => {
  const records = recordsIn(memoryStore());
  const odd = 'read*: [x], "y"\n- tools: "*"';
  for (const [server, caller, tool, dispatched = true] of [
    ["files", "ana", "read_file"],
    ["files", "b*", "read_file"],
    ["files", "b*", odd],
    ["memory", "ana", "read_graph"],
    ["memory", "b*", "read_graph", false],
  ]) {
    const decided = { verdict: dispatched ? "allow" : "refuse", reason: "", policy: "p", dispatched };
    await records.audit.decision({ server, caller, tool, effect: "read", arguments: {}, ...decided });
  }
  const surface = surfaceOf(
    false,
    ["read_file", "read_graph", odd].map((name) => ({ name, inputSchema: { type: "object" } })),
  );
  const allowed = async (options) => {
    const { judge } = await suggest(records, { surface, ...options });
    return ["ana", "b*", "bob"].map((caller) =>
      [...surface.tools.keys()].filter((tool) => judge(tool, {}, caller) === "allow"),
    );
  };
  expect(await allowed({ serverId: "files" })).toEqual([["read_file"], ["read_file", odd], []]);
  expect(await allowed({ serverId: "memory" })).toEqual([["read_graph"], [], []]);
  expect(await allowed({ filter: { server: "files", caller: "ana" } })).toEqual([["read_file"], [], []]);
  await expect(suggestPolicy(records.activity, { caller: "nobody" })).rejects.toThrow("no call");
});
