import { request } from "node:http";
import { recordsIn } from "@hubward/proxy";
import { serveDashboard } from "@hubward/proxy/dashboard";
import { memoryStore } from "@hubward/store";
import { expect, onTestFinished, test } from "vitest";
import { cases } from "../harness/examples.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { notes } from "./notes.ts";

const hub = await useHub();
const ALLOW = { tools: "*", policy_input_mode: "allow" };

async function serveApi(records) {
  const dashboard = await serveDashboard({ records, assets: {} });
  onTestFinished(() => dashboard.close());
  return `${dashboard.url}api`;
}

async function abilitiesAt(records) {
  return (await (await fetch(`${await serveApi(records)}/abilities`)).json()).servers[0].abilities;
}

const termsOf = async (records, tool) =>
  (await abilitiesAt(records)).find(({ name }) => name === tool).limits.map(({ kind, text }) => `${kind}: ${text}`);

test("the dashboard calls a tool always refused only if the proxy refuses its example", async () => {
  const agent = await guard(hub.service(), { repositories: ["acme/*"], rules: [{ ...ALLOW, read_first: true }] });
  const refused = (await abilitiesAt(agent)).filter(({ outcome }) => outcome === "refused");
  expect(refused.map(({ name }) => name)).toEqual(expect.arrayContaining(["create_gist", "create_branch"]));
  for (const { name, methods } of refused) {
    const examples = cases.filter(({ tool, args }) => tool === name && (methods?.includes(args.method) ?? true));
    for (const { args } of examples)
      expect((await agent.fail(name, args)).message, name).toMatch(/cannot be placed|knows of none that fits/);
  }
});

test.for([
  [undefined, ["If it could leak: The host's user, or a reviewer if the host cannot ask."]],
  [
    { policy_input_mode: "review_required", approvals: 2, reviewers: { groups: "security" } },
    ["If it could leak: 2 approvals from the group security."],
  ],
  [{ policy_input_mode: "block" }, ["If it could leak: Blocked."]],
  [{ policy_input_mode: "allow" }, []],
])("the dashboard says what the flow rule %j does with a write", async ([flow, terms]) => {
  const agent = await guard(hub.service(), { flow, rules: [ALLOW] });
  expect([await termsOf(agent, "add_issue_comment"), await termsOf(agent, "list_issues")]).toEqual([terms, []]);
});

test("the dashboard shows a rule's labels, and holds no write to a private place", async () => {
  const reads = { field: "note_id", private: "hr/**", public: ["docs/**", "blog/**"] };
  const agent = await guard(notes(), {
    rules: [
      { ...ALLOW, tools: "get_note", reads },
      { ...ALLOW, writes: "private" },
    ],
  });
  expect(await termsOf(agent, "get_note")).toEqual([
    "Reads: private where `note_id` matches `hr/**`, and public where `note_id` matches `docs/**`, `blog/**`.",
  ]);
  expect(await termsOf(agent, "put_note")).toEqual(["Writes: private."]);
});

test("a commit's preview links to its branch, unless that is yet to be made", async () => {
  const agent = await guard(hub.service(), { rules: [ALLOW] });
  const targetOf = async (tool, args) => (await agent.call(tool, { ...APP, ...args, confirm: false })).preview.target;
  const commit = { branch: "fix/#1", message: "Fix", files: [{ path: "new.txt", content: "New" }] };
  expect(await targetOf("push_files", commit)).not.toHaveProperty("html_url");
  await agent.write("create_branch", { ...APP, branch: commit.branch });
  for (const target of [
    await targetOf("push_files", commit),
    await targetOf("delete_branch", { branch: commit.branch }),
  ])
    expect(target.html_url).toMatch(/\/acme\/app\/tree\/fix\/%231$/);
});

test("the dashboard's API takes a body of no stated length, and refuses what is malformed as such", async () => {
  const api = await serveApi(recordsIn(memoryStore()));
  const send = (method, path, ...chunks) =>
    new Promise((resolve, reject) => {
      const sent = request(`${api}/${path}`, { method }, (reply) => resolve(reply.resume().statusCode));
      sent.on("error", reject);
      if (chunks.length === 0) for (const name of ["content-length", "transfer-encoding"]) sent.removeHeader(name);
      for (const chunk of chunks) sent.write(chunk);
      sent.end();
    });
  expect(await send("POST", "approvals/0a", '{"verdict":', '"denied"}')).toBe(404);
  expect(await send("POST", "approvals/0a")).toBe(400);
  expect(await send("DELETE", "session")).toBe(200);
  for (const path of ["changes?limit=-1", "changes?limit=1.5", "activity?before=x"])
    expect(await send("GET", path), path).toBe(400);
  // Whoever may not approve may not clear marks either.
  expect(await send("DELETE", "marks?caller=bot")).toBe(401);
  expect(await send("POST", "approvals/0a", "x".repeat(2 ** 16), "x")).toBe(413);
});
