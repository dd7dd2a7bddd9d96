import { REDACTED } from "@hubward/core/internal";
import { recordsIn } from "@hubward/proxy";
import { defineTool } from "@hubward/server";
import { memoryStore } from "@hubward/store";
import { describe, expect, test, vi } from "vitest";
import { agree } from "../harness/clients.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const { approvals } = recordsIn(hub.store);
const VAULT = { owner: "acme", repo: "internal" };
const TOKEN = `ghp_${"a1".repeat(18)}`;
const COMMENT = { ...APP, issue_number: 1, body: "What I found", confirm: true };
const OPEN = { rules: [{ tools: "*", policy_input_mode: "allow" }], resources: "**" };
const readVault = (agent) => agent.call("get_file_contents", { ...VAULT, path: "README.md" });

describe.for([
  ["the plain server", async (options) => Object.assign(await hub.connect(options), { approvals })],
  ["a proxy whose policy does not mention it", (options) => guard(hub.service(), OPEN, options)],
])("on %s", ([, connect]) => {
  test.for([
    ["a file", readVault],
    ["a link", (agent) => agent.call("read_resource", { uri: "repo://acme/internal/contents/README.md" })],
    ["a resource", (agent) => agent.sdk.readResource({ uri: "repo://acme/internal/contents/README.md" })],
    ["a search", (agent) => agent.call("search_repositories", { query: "org:acme" })],
    ["a failed read", (agent) => agent.fail("get_file_contents", { ...VAULT, path: "README.mdx" })],
    ["a preview", (agent) => agent.call("create_issue", { ...VAULT, title: "x", confirm: false })],
    [
      "an error",
      (agent) =>
        agent.fail("create_or_update_file", {
          ...VAULT,
          path: "README.md",
          branch: "main",
          message: "m",
          edits: [{ old_text: "not there", new_text: "x" }],
        }),
    ],
  ])("after %s of a private repository, a public write waits for a person", async ([, read]) => {
    const agent = await connect({});
    await read(agent);
    const { code, message, approval_id } = await agent.fail("add_issue_comment", COMMENT);
    expect([code, message, hub.mutations()]).toEqual(["review_required", expect.stringContaining("acme/internal"), []]);
    expect((await agent.fail("add_issue_comment", COMMENT)).approval_id).toBe(approval_id);
    await agent.approvals.decide(approval_id, "approved", "maintainer");
    expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
    expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("review_required");
  });

  test("work within public, or within private, repositories costs no question", async () => {
    const agent = await connect({});
    await agent.call("get_me");
    await agent.call("list_issues", APP);
    await agent.fail("list_issues", { owner: "acme", repo: "mistyped" });
    await agent.call("add_issue_comment", COMMENT);
    await readVault(agent);
    expect((await agent.call("create_issue", { ...VAULT, title: "Kept in", confirm: true })).written).toBe(true);
  });

  test("a credential waits for a person, even on its way to a private place", async () => {
    const agent = await connect({});
    const error = await agent.fail("create_issue", { ...VAULT, title: "Key", body: TOKEN, confirm: true });
    expect(error).toMatchObject({ code: "review_required", message: expect.stringContaining("credential") });
  });

  test("a host that can ask is asked once, and the question names the private repository", async () => {
    const user = vi.fn(agree);
    const agent = await connect({ user });
    await readVault(agent);
    expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
    expect(user.mock.calls.map(([{ message }]) => message)).toEqual([expect.stringContaining("(acme/internal)")]);
  });

  test.for([{}, { confirmation: "" }, { confirmation: true }])(
    "an accept of %j shows no person, so it is queued",
    async (content) => {
      const agent = await connect({ user: () => ({ action: "accept", content }) });
      await readVault(agent);
      expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("review_required");
      expect(hub.mutations()).toEqual([]);
    },
  );

  test("a denial stands, and the user at the host cannot overrule it", async () => {
    const user = vi.fn(() => ({ action: "accept", content: {} }));
    const agent = await connect({ user });
    const args = { ...COMMENT, body: TOKEN };
    await agent.approvals.decide(
      (await agent.fail("add_issue_comment", args)).approval_id,
      "denied",
      "maintainer",
      "No",
    );
    user.mockImplementation(agree);
    expect(await agent.fail("add_issue_comment", args)).toMatchObject({ code: "review_denied", reason: "No" });
  });
});

test("a project counts as private only if it is", async () => {
  const agent = await hub.connect();
  const projects = (await hub.call("projects_list", { method: "list_projects", owner: "acme" })).items;
  const read = (isPublic) =>
    agent.call("projects_list", {
      method: "list_project_fields",
      owner: "acme",
      project_number: projects.find((project) => project.public === isPublic).number,
    });
  await read(true);
  await agent.call("add_issue_comment", COMMENT);
  await read(false);
  expect((await agent.fail("add_issue_comment", COMMENT)).message).toContain("project acme/");
});

test("a secret gist's preview counts as private; a public repository's draft and a completion do not", async () => {
  const agent = await hub.connect();
  await hub.github("POST /repos/acme/app/releases", { tag_name: "v9", draft: true });
  expect(JSON.stringify(await agent.call("list_releases", APP))).toContain("v9");
  const ref = { type: "ref/resource", uri: "repo://{owner}/{repo}/contents{/path*}" };
  await agent.sdk.complete({ ref, argument: { name: "owner", value: "" } });
  await agent.call("add_issue_comment", COMMENT);
  await agent.call("update_gist", { gist_id: "bb22", filename: "a.md", content: "x", confirm: false });
  expect((await agent.fail("add_issue_comment", COMMENT)).message).toContain("a secret gist");
});

test("what an embedder's tool has read counts, although nothing says where it is from", async () => {
  const peek = defineTool({
    name: "acme_peek",
    title: "Peek",
    description: "Peeks.",
    effect: "read",
    input: { type: "object", properties: {} },
    output: { type: "object", properties: { name: { type: "string" } }, required: ["name"] },
    read: (_, { github }) => github.rest("GET /repos/{owner}/{repo}", VAULT),
  });
  const agent = await hub.connect({ customTools: [peek] });
  await agent.call("acme_peek");
  expect((await agent.fail("add_issue_comment", COMMENT)).message).toContain("acme/internal");
});

test("a credential in base64 reaches no log", async () => {
  const file = { ...APP, branch: "keys", message: "m", path: "a", content: btoa(TOKEN), encoding: "base64" };
  const agent = await guard(hub.service(), OPEN, { secrets: ["correct-horse-battery"] });
  await agent.fail("create_or_update_file", file);
  await agent.fail("create_or_update_file", { ...file, content: btoa("correct-horse-battery") });
  expect((await agent.decisions()).map((line) => line.arguments.content)).toEqual([REDACTED, REDACTED]);
});

test("a new proxy on stdio starts with nothing read, unless its policy has a flow setting", async () => {
  for (const [flow, code] of [[undefined], [{ policy_input_mode: "block" }, "flow_blocked"]]) {
    const options = { store: memoryStore(), isLocal: true };
    const first = await guard(hub.service(), { ...OPEN, flow }, options);
    await readVault(first);
    await first.fail("add_issue_comment", { ...COMMENT, body: "At once" });
    const second = await guard(hub.service(), { ...OPEN, flow }, options);
    expect((await second.attempt("add_issue_comment", COMMENT)).value.error?.code).toBe(code);
  }
});

test("neither the hour's allowance nor a lower --confirm covers a leak", async () => {
  const user = vi.fn(() => ({ action: "accept", content: { allow_for_an_hour: true } }));
  const agents = [await hub.connect({ user }), await hub.connect({ confirm: "destructive" })];
  for (const [index, agent] of agents.entries()) {
    await agent.call("add_issue_comment", COMMENT);
    await readVault(agent);
    expect((await agent.fail("add_issue_comment", { ...COMMENT, body: `Then ${index}` })).code).toBe("review_required");
  }
});

test("--confirm=none and a policy's `allow` each turn the rule off", async () => {
  const policy = { ...OPEN, flow: { policy_input_mode: "allow" } };
  for (const agent of [await hub.connect({ confirm: "none" }), await guard(hub.service(), policy)]) {
    await readVault(agent);
    expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
  }
});

test("a proxy that only observes leaves the rule to the server", async () => {
  const agent = await guard(hub.service(), OPEN, { mode: "observe" });
  await readVault(agent);
  expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("review_required");
});

test("Hubward's own credential is never written", async () => {
  const agent = await hub.connect({ confirm: "none", secrets: ["correct-horse-battery"] });
  for (const body of [hub.sandbox.token, "It is correct-horse-battery."])
    expect((await agent.fail("add_issue_comment", { ...COMMENT, body })).code).toBe("forbidden");
});

test.for([
  ["review_required", () => TOKEN],
  ["forbidden", () => hub.sandbox.token],
])("a credential in a file that is given in base64 is still %s", async ([code, secret]) => {
  const agent = await hub.connect();
  const commit = { owner: "acme", repo: "app", branch: "gift-cards", message: "Add", confirm: true };
  const file = { path: ".npmrc", encoding: "base64", content: btoa(`\xFF token=${secret()}`) };
  expect((await agent.fail("create_or_update_file", { ...commit, ...file })).code).toBe(code);
  expect((await agent.fail("push_files", { ...commit, files: [file] })).code).toBe(code);
});

test("a read costs no request to learn what is private, and a write looks each repository up once", async () => {
  const agent = await hub.connect();
  const lookups = () => hub.sandbox.journal.filter(({ path }) => path.endsWith("/repos/outsider/app")).length;
  await agent.call("list_tags", { owner: "outsider", repo: "app" });
  expect(lookups()).toBe(0);
  for (const body of ["One", "Two"]) await agent.call("add_issue_comment", { ...COMMENT, body });
  expect(lookups()).toBe(1);
});

test("what a remote caller has read at one replica counts at another", async () => {
  const [first, second] = await Promise.all([1, 2].map(() => hub.connect({ isRemote: true })));
  await readVault(first);
  expect((await second.fail("add_issue_comment", COMMENT)).code).toBe("review_required");
});
