import { once } from "node:events";
import { memoryStore } from "@hubward/store";
import { expect, test, vi } from "vitest";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { notes } from "./notes.ts";

const hub = await useHub({ confirm: "none" });
const OPEN = { rules: [{ tools: "*", policy_input_mode: "allow" }] };
const BOUND = { rules: [{ tools: "*", policy_input_mode: "allow", read_first: true }] };
const FILE = { ...APP, path: "README.md" };
const EDIT = { ...FILE, branch: "main", bypass_rules: true, message: "m", content: "New" };
const COMMENT = { ...APP, issue_number: 1, body: "Hello" };

const said = (text, isError) => ({ isError, content: [{ type: "text", text }] });

async function commitElsewhere(path, branch = "main") {
  const { sha } = await hub.github(`GET /repos/acme/app/contents/${path}?ref=${branch}`).catch(() => ({}));
  await hub.github(`PUT /repos/acme/app/contents/${path}`, { message: "m", content: btoa("Theirs"), sha, branch });
}

test("a file write needs this caller's read of that path and ref, and gets its blob SHA", async () => {
  const agent = await guard(hub.service(), BOUND);
  await (await agent.join({ caller: "other" })).call("get_file_contents", { ...FILE, ref: "main" });
  await agent.call("get_file_contents", FILE);
  await agent.call("get_file_contents", { ...FILE, path: "package.json", ref: "main" });
  expect((await agent.fail("create_or_update_file", EDIT)).code).toBe("binding_missing");

  await agent.call("get_file_contents", { ...FILE, ref: "refs/heads/main" });
  expect((await agent.fail("create_or_update_file", { ...EDIT, sha: "1234567" })).code).toBe("stale");
  await commitElsewhere("README.md");
  expect((await agent.fail("create_or_update_file", EDIT)).code).toBe("stale");
  expect((await agent.fail("delete_file", { ...FILE, branch: "main", bypass_rules: true, message: "m" })).code).toBe(
    "stale",
  );
  expect(hub.mutations()).toEqual([]);

  await agent.call("get_file_contents", { ...FILE, ref: "main" });
  expect((await agent.call("create_or_update_file", EDIT)).written).toBe(true);
});

test("a file is bound by a read of several", async () => {
  const agent = await guard(hub.service(), BOUND);
  const files = [{ path: "package.json" }, { path: FILE.path }];
  await agent.call("get_file_contents", { ...APP, files, ref: "main" });
  expect((await agent.call("create_or_update_file", EDIT)).written).toBe(true);
  expect((await agent.fail("create_or_update_file", EDIT)).code).toBe("stale");
});

test("a new file is bound to its absence", async () => {
  const agent = await guard(hub.service(), BOUND);
  for (const path of ["a.md", "b.md"]) await agent.fail("get_file_contents", { ...APP, path, ref: "main" });
  await commitElsewhere("b.md");
  expect((await agent.call("create_or_update_file", { ...EDIT, path: "a.md" })).written).toBe(true);
  expect((await agent.fail("create_or_update_file", { ...EDIT, path: "b.md" })).code).toBe("stale");
});

test("a push is bound to the branch's head", async () => {
  const agent = await guard(hub.service(), BOUND);
  const push = { ...APP, branch: "main", bypass_rules: true, message: "m", files: [{ path: "a.md", content: "A" }] };
  expect((await agent.fail("push_files", push)).code).toBe("binding_missing");
  await agent.call("list_branches", APP);
  await commitElsewhere("b.md");
  expect((await agent.fail("push_files", push)).code).toBe("stale");
  await agent.call("get_commit", { ...APP, sha: "main" });
  expect((await agent.call("push_files", push)).written).toBe(true);
});

test("a merge is bound to the head SHA and the base branch", async () => {
  const { object } = await hub.github("GET /repos/acme/app/git/ref/heads/main");
  for (const name of ["topic", "other"])
    await hub.github("POST /repos/acme/app/git/refs", { ref: `refs/heads/${name}`, sha: object.sha });
  await commitElsewhere("a.md", "topic");
  const { number } = await hub.github("POST /repos/acme/app/pulls", { title: "T", head: "topic", base: "main" });
  const agent = await guard(hub.service(), BOUND);
  const pull = { ...APP, pullNumber: number };
  const read = () => agent.call("pull_request_read", { ...pull, method: "get" });

  expect((await agent.fail("merge_pull_request", pull)).code).toBe("binding_missing");
  await read();
  await commitElsewhere("b.md", "topic");
  expect((await agent.fail("merge_pull_request", pull)).code).toBe("stale");
  await read();
  await hub.github(`PATCH /repos/acme/app/pulls/${number}`, { base: "other" });
  expect((await agent.fail("merge_pull_request", pull)).code).toBe("stale");
  await read();
  expect((await agent.call("merge_pull_request", pull)).written).toBe(true);
});

test.each(["toolsets", "search"])(
  "a comment is bound to the issue that was read, with discovery by %s",
  async (discovery) => {
    const agent = await guard(hub.service({ discovery }), BOUND);
    const via = (wrapper, tool, args) => (discovery === "search" ? [wrapper, { tool, arguments: args }] : [tool, args]);
    const comment = (more) => via("call_write_tool", "add_issue_comment", { ...COMMENT, ...more });
    await agent.call(...via("call_read_tool", "issue_read", { ...APP, method: "get", issue_number: 1 }));
    expect((await agent.fail(...comment({ issue_number: 2 }))).code).toBe("binding_missing");
    await agent.call(...comment());
    await agent.call(...comment({ body: "Again" }));
    await hub.github("PATCH /repos/acme/app/issues/1", { body: "Edited" });
    expect((await agent.fail(...comment())).code).toBe("stale");
  },
);

test("after an unknown outcome, the same write waits for a read of its target", async () => {
  const real = hub.service();
  let isHanging = true;
  const callTool = async (call) => {
    const result = await real.callTool(call);
    return isHanging && call.name === "add_issue_comment" ? new Promise(() => {}) : result;
  };
  const agent = await guard(
    { ...real, extensions: undefined, callTool },
    {
      rules: [
        { tools: "add_issue_comment", policy_input_mode: "allow", timeout_seconds: 1 },
        { tools: "*", policy_input_mode: "allow" },
      ],
    },
  );
  expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("outcome_unknown");
  isHanging = false;

  await agent.call("issue_read", { ...APP, method: "get_comments", issue_number: 2 });
  await agent.call("issue_read", { ...APP, method: "get", issue_number: 1 });
  expect((await agent.fail("add_issue_comment", { ...COMMENT, confirm: true })).hint).toContain("not sent again");
  await agent.call("issue_read", { ...APP, method: "get_comments", issue_number: 1 });
  expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
});

test("no read, at any proxy on the store, releases a write that is still running", async () => {
  const [server, store] = [notes(), memoryStore()];
  server.tools = server.tools.map((tool) => (tool.name === "wait" ? { ...tool, annotations: {} } : tool));
  const agents = await Promise.all([1, 2].map(() => guard(server, OPEN, { store })));
  const waiting = once(server.events, "waiting");
  const first = agents[0].attempt("wait");
  await waiting;
  for (const agent of agents) {
    expect((await agent.fail("wait")).code).toBe("conflict");
    await agent.call("get_note", { id: "a" });
    expect((await agent.fail("wait")).code).toBe("conflict");
  }
  server.events.emit("release");
  expect((await first).isError).toBeFalsy();
  expect(server.calls.map(({ name }) => name)).toEqual(["wait", "get_note", "get_note"]);
});

test("a write that no rule names a read for is released by a person, and by no read", async () => {
  let late = 0;
  const [server, store] = [notes(), memoryStore(() => Date.now() + late)];
  const hang = (call) =>
    call.name === "put_note" ? server.callTool({ ...call, name: "wait" }) : server.callTool(call);
  const waiting = once(server.events, "waiting");
  const first = (await guard({ ...server, callTool: hang }, OPEN, { store })).attempt("put_note");
  await waiting;
  late = 16_000;
  const agent = await guard(server, OPEN, { store });
  expect((await agent.fail("put_note")).code).toBe("outcome_unknown");
  await agent.call("get_note");
  const { code, approval_id } = await agent.fail("put_note");
  expect([code, server.calls.map(({ name }) => name)]).toEqual(["outcome_unknown", ["wait", "get_note"]]);
  expect((await agent.approvals.require(approval_id)).reason).toContain("may have landed");
  await agent.approvals.decide(approval_id, "approved", "maintainer");
  await agent.call("put_note");
  server.events.emit("release");
  await first;
});

test("another server's write that has a binding is settled only by that read", async () => {
  const server = notes();
  const callTool = vi.fn((call) => server.callTool(call));
  const read_first = { tool: "get_note", match: { note_id: "id" } };
  const agent = await guard(
    { ...server, callTool },
    { rules: [{ tools: "*", policy_input_mode: "allow", read_first }] },
  );
  await agent.call("get_note", { id: "a" });
  callTool.mockResolvedValueOnce(said("socket hang up", true));
  await agent.sdk.callTool({ name: "put_note", arguments: { note_id: "a" } });
  await agent.call("get_note", { id: "b" });
  expect((await agent.fail("put_note", { note_id: "a" })).code).toBe("outcome_unknown");
  await agent.call("get_note", { id: "a" });
  await agent.call("put_note", { note_id: "a" });
});

test.for([
  ["… or the file does not exist in the repository.", true, "absent"],
  ['Resolved potential matches … ["docs/README.md"]', false, "absent"],
  ['Resolved potential matches … ["README.md"]', false, "unread"],
  ["… API rate limit exceeded.", true, "unread"],
])("when the official server answers %j, a file is absent only if that says so", async ([text, isError, wanted]) => {
  const callTool = async ({ name }) => (name === "get_file_contents" ? said(text, isError) : said("{}"));
  const tools = (await hub.service().listTools()).map((tool) => ({ ...tool, outputSchema: undefined }));
  const agent = await guard({ info: { name: "other", version: "1" }, listTools: () => tools, callTool }, BOUND);
  await agent.sdk.callTool({ name: "get_file_contents", arguments: { ...FILE, ref: "main" } });
  const { content } = await agent.sdk.callTool({ name: "create_or_update_file", arguments: EDIT });
  expect(content[0].text).toMatch(wanted === "absent" ? /^{}$/ : /binding_missing/);
});
