import { expect, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ confirm: "none" });
const allow = { tools: "*", policy_input_mode: "allow" };
const TOKEN = `ghp_${"a1".repeat(18)}`;
const COMMENT = { ...APP, issue_number: 1, body: "Hello" };
const limit = { result_limits: { max_result_bytes: 1200 }, rules: [allow] };

/** The same server without its capability, so that the proxy can ask nothing special of it. */
function stranger() {
  return { ...hub.service(), extensions: undefined };
}

async function privateRepository() {
  await hub.github("POST /orgs/acme/repos", { name: "vault", private: true, auto_init: true });
  return { owner: "acme", repo: "vault" };
}

test("a Hubward server pages its answer to the limit", async () => {
  const agent = await guard(hub.service(), limit);
  const pages = await agent.pages("list_issues", APP);
  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThanOrEqual(1200);
  expect(pages.flatMap(({ items }) => items)).toEqual((await hub.call("list_issues", APP)).items);
});

test("another server's oversized answer becomes an error that fits", async () => {
  const error = await (await guard(stranger(), limit)).fail("list_issues", APP);
  expect(error).toMatchObject({
    code: "result_too_large",
    limit: 1200,
    ran: true,
    opening: expect.stringMatching(/^\{"/),
  });
  expect(error.content_bytes).toBeGreaterThan(1200);
  expect(Buffer.byteLength(JSON.stringify({ error }))).toBeLessThanOrEqual(1200);
});

test("credentials leave neither in results nor in the log, and the marker is never written", async () => {
  await hub.github("PATCH /repos/acme/app/issues/1", { body: `Use\n${TOKEN} or correct-horse-battery` });
  const agent = await guard(hub.service(), { rules: [allow] }, { secrets: ["correct-horse-battery"] });
  const { body } = await agent.call("issue_read", { ...APP, method: "get", issue_number: 1 });
  expect(body).toBe("Use\n[hubward:redacted] or [hubward:redacted]");
  expect((await agent.fail("issue_write", { ...APP, method: "update", issue_number: 1, body })).code).toBe(
    "argument_rejected",
  );
  await agent.call("search_issues", { query: TOKEN });
  await agent.fail(TOKEN);
  expect(JSON.stringify(await agent.decisions())).not.toContain(TOKEN);
});

test("after a read that the server labels private, only private places are written unreviewed", async () => {
  const vault = await privateRepository();
  const agent = await guard(hub.service(), { flow: { policy_input_mode: "review_required" }, rules: [allow] });
  await agent.call("list_issues", APP);
  await agent.call("add_issue_comment", COMMENT);
  await agent.call("get_file_contents", { ...vault, path: "README.md" });
  expect(await agent.fail("add_issue_comment", COMMENT)).toMatchObject({
    code: "review_required",
    message: expect.stringContaining("acme/vault"),
  });
  expect((await agent.fail("create_gist", { filename: "a", content: "b" })).code).toBe("review_required");
  expect((await agent.call("create_issue", { ...vault, title: "Kept in" })).written).toBe(true);
  await (await agent.join({ caller: "other" })).call("add_issue_comment", COMMENT);
});

test.each([
  ["a tool", (agent, vault) => agent.call("get_file_contents", { ...vault, path: "README.md" })],
  ["a resource", (agent) => agent.sdk.readResource({ uri: "repo://acme/vault/contents/README.md" })],
  ["a search", (agent) => agent.call("search_code", { query: "vault org:acme" })],
])("the policy's own list of private repositories counts a read by %s", async (_, read) => {
  const vault = await privateRepository();
  const agent = await guard(stranger(), {
    flow: { policy_input_mode: "block", private_repositories: ["acme/vault"] },
    resources: "**",
    rules: [allow],
  });
  await read(agent, vault);
  expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("flow_blocked");
  expect((await agent.fail("fork_repository", vault)).code).toBe("flow_blocked");
  await agent.call("create_issue", { ...vault, title: "Kept in" });
});

test.each([
  ["a resource", (agent) => agent.sdk.readResource({ uri: "repo://acme/vault/contents/README.md" })],
  [
    "a dry run",
    (agent, vault) =>
      agent.call("delete_file", { ...vault, path: "README.md", branch: "main", message: "m", confirm: false }),
  ],
])("private content counts with no list of private repositories, when shown by %s", async (_, read) => {
  const vault = await privateRepository();
  const agent = await guard(hub.service(), { flow: { policy_input_mode: "block" }, resources: "**", rules: [allow] });
  await agent.sdk.readResource({ uri: "repo://acme/app/contents/README.md" });
  await agent.call("add_issue_comment", { ...COMMENT, confirm: false });
  await agent.call("add_issue_comment", COMMENT);
  await read(agent, vault);
  expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("flow_blocked");
});

test("a private repository's name vouches only for what really lands in it", async () => {
  const vault = await privateRepository();
  const flow = { policy_input_mode: "block", private_repositories: ["acme/vault*", "mirror/*"] };
  const agent = await guard(stranger(), { flow, rules: [allow] });
  await agent.call("get_file_contents", { ...vault, path: "README.md" });
  for (const [tool, args, code] of [
    ["create_repository", { organization: "acme", name: "vault2", private: false }, "flow_blocked"],
    ["fork_repository", { ...APP, organization: "mirror" }, "flow_blocked"],
    ["discussion_comment_write", { ...vault, method: "update", commentNodeID: "DC_1", body: "x" }, "flow_blocked"],
    ["get_file_contents", { owner: "acme", repo: "%76ault" }, "argument_rejected"],
    ["get_file_contents", { ...APP, path: "../../vault/contents/README.md" }, "argument_rejected"],
  ]) {
    expect([tool, (await agent.fail(tool, args)).code]).toEqual([tool, code]);
  }
  await agent.call("create_repository", { organization: "acme", name: "vault2", private: true });
});
