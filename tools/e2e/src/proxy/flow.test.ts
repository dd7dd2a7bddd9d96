import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { connect } from "@hubward/mcp";
import { ProtocolError } from "@hubward/mcp/internal";
import { createProxy } from "@hubward/proxy";
import { memoryStore, openStore } from "@hubward/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { run } from "../cli/command.ts";
import { guard, policyText, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { scratch } from "../records/scratch.ts";
import { notes } from "./notes.ts";

const hub = await useHub({ confirm: "none" });
const FILESYSTEM = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-filesystem/dist/index.js");
const allow = { tools: "*", policy_input_mode: "allow" };
const NOTE = { note_id: "1" };
let comments = 0;

/** What the proxy says of a call: `ok`, or its refusal. */
async function outcome({ sdk }, name, args) {
  const { isError, content } = await sdk.callTool({ name, arguments: args });
  return isError ? JSON.parse(content[0].text).error : "ok";
}

/** Proxies for several servers, which share a store and a caller. */
function team(settings = {}, store = memoryStore()) {
  const at = (server, service, rule = {}) =>
    guard(service, { ...settings, rules: [{ ...allow, ...rule }] }, { store, server });
  async function comment(rule) {
    const github = await at("github", hub.service(), rule);
    return outcome(github, "add_issue_comment", { ...APP, issue_number: 1, body: `Comment ${++comments}` });
  }
  return { at, comment };
}

test("what an unlabelled server returned goes back to it, and needs a person to go elsewhere", async () => {
  const { at, comment } = team();
  const own = await at("notes", notes());
  expect(await comment()).toBe("ok");
  await own.call("get_note", { id: "salaries" });
  expect(await outcome(own, "put_note", NOTE)).toBe("ok");
  expect(await comment()).toMatchObject({
    code: "review_required",
    message: expect.stringContaining("get_note salaries at notes, which has no label"),
  });
  expect((await outcome(await at("wiki", notes()), "put_note", NOTE)).code).toBe("review_required");
  expect(await outcome(await at("diary", notes(), { writes: "private" }), "put_note", NOTE)).toBe("ok");
  expect((await outcome(await at("notes", notes(), { writes: "public" }), "put_note", NOTE)).code).toBe(
    "review_required",
  );
});

test.for([
  ["a rule", {}, { reads: "public" }],
  ["the flow setting", { flow: { policy_input_mode: "block", unlabelled: "public" } }, {}],
])("a read that %s calls public costs nothing", async ([, settings, rule]) => {
  const { at, comment } = team(settings);
  await (await at("notes", notes(), rule)).call("get_note", { id: "1" });
  expect(await comment()).toBe("ok");
});

test("the answer to a write counts as read, unless its rule calls it public", async () => {
  const { at, comment } = team();
  await (await at("diary", notes(), { reads: "public", writes: "private" })).call("put_note", NOTE);
  expect(await comment()).toBe("ok");
  await (await at("notes", notes(), { writes: "private" })).call("put_note", NOTE);
  expect((await comment()).code).toBe("review_required");
});

test("no label makes a private repository public, or a public one private", async () => {
  await hub.github("POST /orgs/acme/repos", { name: "vault", private: true, auto_init: true });
  const { at, comment } = team();
  const labels = { reads: "public", writes: "private" };
  await (await at("github", hub.service(), labels)).call("list_issues", { owner: "acme", repo: "vault" });
  expect(await comment(labels)).toMatchObject({ message: expect.stringContaining("(acme/vault)") });
});

test("a read that reaches the open world is a way out too", async () => {
  const { at } = team();
  const web = notes();
  web.tools[0].annotations.openWorldHint = true;
  const fetcher = await at("web", web, { reads: "public" });
  expect(await outcome(fetcher, "get_note", { id: "1" })).toBe("ok");
  await (await at("notes", notes(), { reads: "private" })).call("get_note", { id: "1" });
  expect((await outcome(fetcher, "get_note", { id: "2" })).code).toBe("review_required");
});

test("paths label the calls of the filesystem server", async () => {
  const root = realpathSync(scratch());
  for (const file of ["site/README.md", "site/drafts/next.md", "hr/pay.csv"]) {
    mkdirSync(join(root, file, ".."), { recursive: true });
    writeFileSync(join(root, file), "text");
  }
  const store = memoryStore();
  const { at, comment } = team({}, store);
  const paths = { public: `${root}/site/**`, private: [`${root}/hr/**`, `${root}/site/drafts/**`] };
  const files = await at(
    "files",
    { command: process.execPath, args: [FILESYSTEM, root] },
    { reads: { field: ["path", "source"], ...paths }, writes: { field: ["path", "destination"], ...paths } },
  );
  const labelOf = async (tool, args) => {
    await files.marks.clear("agent", "test");
    await files.sdk.callTool({ name: tool, arguments: args });
    expect((await files.decisions()).at(-1)).toMatchObject({ tool, dispatched: true });
    return (await files.marks.list("agent"))[0]?.label ?? "public";
  };
  const read = (path) => labelOf("read_text_file", { path });

  expect(await read(`${root}/site/README.md`)).toBe("public");
  expect(await comment()).toBe("ok");
  expect(await read(`${root}/site/../hr/pay.csv`)).toBe("private");
  expect(await read(`${root}/site/drafts/next.md`)).toBe("private");
  expect(await read("hr/pay.csv")).toBe("private");
  expect(await read("site/README.md")).toBe("unlabelled");
  expect(await labelOf("directory_tree", { path: `${root}/site/` })).toBe("private");
  expect(await labelOf("read_multiple_files", { paths: [`${root}/site/README.md`, `${root}/hr/pay.csv`] })).toBe(
    "private",
  );

  expect(await comment()).toMatchObject({ message: expect.stringContaining(`${root}/hr/pay.csv at files`) });
  expect(await outcome(files, "read_text_file", { path: `${root}/site/README.md` })).toBe("ok");
  expect(await outcome(files, "write_file", { path: `${root}/hr/sum.txt`, content: "1" })).toBe("ok");
  expect((await outcome(files, "write_file", { path: `${root}/site/sum.txt`, content: "1" })).code).toBe(
    "review_required",
  );
  await files.marks.clear("agent", "test");
  const move = { source: `${root}/hr/pay.csv`, destination: `${root}/site/pay.csv` };
  expect(await outcome(files, "move_file", move)).toMatchObject({ message: expect.stringContaining(move.source) });
  // The server takes these from its own folder, so the labels cannot place them.
  for (const relative of [{ destination: "pay.csv" }, { source: "pay.csv" }])
    expect((await outcome(files, "move_file", { ...move, ...relative })).code).toBe("review_required");
  const tidying = { source: `${root}/site/README.md`, destination: `${root}/site/index.md` };
  expect(await outcome(files, "move_file", tidying)).toBe("ok");
});

test("a folder is private if a wildcard leads through it to a private one", async () => {
  const reads = { field: "id", public: "/srv/**", private: "/srv/*/hr/**" };
  const agent = await team().at("notes", notes(), { reads });
  for (const id of ["/srv/acme/README.md", "/srv/acme"]) await agent.call("get_note", { id });
  expect(await agent.marks.list("agent")).toMatchObject([{ target: "/srv/acme", label: "private" }]);
});

test("the error of a resource counts as read", async () => {
  const read = () => Promise.reject(new ProtocolError(-32_603, "Line 2 is not JSON: Ann earns 100"));
  const service = { ...notes(), resources: { list: () => [], templates: () => [], read } };
  const { at, comment } = team({ resources: "**" });
  await expect((await at("notes", service)).sdk.readResource({ uri: "note://pay" })).rejects.toThrow("Ann earns");
  expect((await comment()).message).toContain("note://pay at notes");
});

test("a local host's reads cost the store no write but their lines in the log", async () => {
  const store = memoryStore();
  const proxy = await createProxy({
    policy: scratchFile("policy.yaml", policyText({ rules: [allow] })),
    server: "notes",
    open: (_caller, options) => connect({ service: notes() }, options),
    store,
    version: "0",
  });
  onTestFinished(() => proxy.close());
  const service = await proxy.serviceFor({ name: "me", isLocal: true });
  const spies = ["put", "swap", "count"].map((method) => vi.spyOn(store, method));
  const { signal } = new AbortController();
  for (const id of ["a", "b"])
    expect(await service.callTool({ name: "get_note", arguments: { id }, signal })).not.toHaveProperty("isError", true);
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test("an agent can wait for a leak's review although no rule reviews anything", async () => {
  const diary = Object.assign(notes(), {
    tools: notes().tools.map((tool) => ({ ...tool, annotations: { ...tool.annotations, openWorldHint: false } })),
  });
  const site = await team().at("site", diary, { reads: "private", writes: "public" });
  await site.call("get_note", { id: "draft" });
  const { approval_id, hint } = await outcome(site, "put_note", NOTE);
  expect(hint).toContain("wait_seconds");
  await site.approvals.decide(approval_id, "approved", "lead");
  expect(await outcome(site, "resume_approval", { approval_id, wait_seconds: 5 })).toBe("ok");
});

test("a run of other reads hides no private one from the reviewer", async () => {
  const { at, comment } = team();
  await (await at("hr", notes(), { reads: "private" })).call("get_note", { id: "salaries" });
  const other = await at("notes", notes());
  await Promise.all(Array.from({ length: 30 }, (_, id) => other.call("get_note", { id: String(id) })));
  expect((await comment()).message).toMatch(/\(get_note salaries at hr; .* more, which `hubward marks` lists\)/);
  expect(await other.marks.list("agent")).toHaveLength(21);
});

test("an operator lists a caller's marks, and only a reviewer clears them", async () => {
  const file = join(scratch(), "team.db");
  const store = await openStore(file);
  onTestFinished(() => store.close());
  const { at, comment } = team({}, store);
  const agent = await at("notes", notes(), { reads: "private" });
  await agent.call("get_note", { id: "salaries" });
  const marks = (args, env) => run(["marks", ...args, "--store", file], env);

  expect((await marks([])).stdout).toMatch(/agent +notes +get_note salaries +private/);
  expect((await marks(["clear", "agent"])).stderr).toContain("reviewer's key");
  expect((await comment()).code).toBe("review_required");
  const key = await agent.keys.add({ name: "lead", role: "reviewer" });
  expect((await marks(["clear", "agent"], { HUBWARD_REVIEWER_KEY: key })).stdout).toContain("Cleared");
  expect(await comment()).toBe("ok");
  expect((await run(["audit", "--search", "Cleared the marks", "--store", file])).stdout).toContain("lead");
});
