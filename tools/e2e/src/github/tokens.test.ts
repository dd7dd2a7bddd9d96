import { generateKeyPairSync } from "node:crypto";
import { installation } from "@hubward/github/sign-in";
import { createServer } from "@hubward/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { createAgent } from "../harness/agent.ts";
import { connectClient } from "../harness/clients.ts";
import { scenarioWith } from "../harness/elsewhere.ts";
import { APP, useHub } from "../harness/hub.ts";
import { pull } from "../harness/pulls.ts";

const pem = { format: "pem" };
const keys = generateKeyPairSync("rsa", {
  modulusLength: 2048,
  publicKeyEncoding: { ...pem, type: "spki" },
  privateKeyEncoding: { ...pem, type: "pkcs8" },
});
const base = scenarioWith(
  {},
  { private: true, collaborators: { contributor: "write", outsider: "write", "triager[bot]": "write" } },
);
const hub = await useHub({
  scenario: {
    ...base,
    users: [
      ...base.users,
      { login: "triager[bot]", token: { type: "installation", permissions: { issues: "write", contents: "read" } } },
    ],
    apps: [{ clientId: "triager", id: 1, publicKey: keys.publicKey, installations: [{ id: 7, bot: "triager[bot]" }] }],
    repositories: [
      ...base.repositories,
      { name: "acme/site", commits: [{ message: "Start", files: { "a.txt": "a" } }] },
    ],
  },
});

const SITE = { owner: "acme", repo: "site" };
const using = (grant, options) => hub.connect({ token: hub.sandbox.replaceToken("maintainer", grant), ...options });
const fineGrained = (permissions) => using({ token: { type: "fine-grained", permissions } });

describe("a fine-grained token, which cannot read check runs", () => {
  test("learns of CI from the jobs of Actions", async () => {
    const expected = await hub.call("pull_request_read", { ...pull(17), method: "get_check_runs" });
    const agent = await fineGrained();

    const { items, warnings } = await agent.call("pull_request_read", { ...pull(17), method: "get_check_runs" });
    expect(items).toContainEqual(expect.objectContaining({ name: "test", conclusion: "failure" }));
    expect(expected.items.map(({ id }) => id)).toEqual(expect.arrayContaining(items.map(({ id }) => id)));
    expect(warnings).toEqual([expect.stringContaining("jobs of Actions")]);
    expect(await agent.call("pull_request_read", { ...pull(17), method: "get_status" })).toMatchObject({
      state: "failure",
    });
  });

  test("finds a ready pull request ready", async () => {
    expect(await (await fineGrained()).call("get_merge_readiness", pull(16))).toMatchObject({
      ready: true,
      checks: { state: "success" },
    });
  });

  test("claims no success where GitHub knows of a check that has not passed", async () => {
    const agent = await fineGrained();
    hub.sandbox.inject({
      route: "/repos/{owner}/{repo}/pulls/{pull_number}",
      rewrite: (json) => ({ ...json, mergeable_state: "unstable" }),
    });
    expect(await agent.call("get_merge_readiness", pull(16))).toMatchObject({
      ready: false,
      checks: { state: "unknown" },
      concerns: [expect.stringContaining("cannot read")],
    });
  });

  test("is told of the permission that exists", async () => {
    const agent = await fineGrained({ pull_requests: "read" });
    const { hint } = await agent.fail("pull_request_read", { ...pull(17), method: "get_check_runs" });
    expect(hint).toContain("actions=read");
  });
});

test("a fine-grained token is told before the question that a user's project takes a classic one", async () => {
  const args = { method: "create_project", owner: "maintainer", title: "Mine" };
  expect(await (await fineGrained()).fail("projects_write", args)).toMatchObject({
    code: "forbidden",
    hint: "Use a classic token with the scope project.",
  });
});

test("resolving a thread takes write access to contents, which is said before the question", async () => {
  const { items } = await hub.call("pull_request_read", { ...pull(17), method: "get_review_comments" });
  const args = { ...pull(17), method: "resolve_thread", threadId: items.find((thread) => !thread.is_resolved).id };
  const agent = await fineGrained({ pull_requests: "write", contents: "read" });
  expect(await agent.fail("pull_request_review_write", args)).toMatchObject({
    code: "forbidden",
    hint: expect.stringContaining("contents=write"),
  });
});

test("a token that may run workflows but not read code dispatches one, and the preview says what is not pinned", async () => {
  const agent = await fineGrained({ actions: "write" });
  const args = { ...APP, method: "run_workflow", workflow_id: "ci.yml", ref: "main" };
  expect(await agent.call("actions_run_trigger", { ...args, confirm: false })).toMatchObject({
    warnings: [expect.stringContaining("main is not pinned")],
  });
  expect(await agent.write("actions_run_trigger", args)).toMatchObject({ written: true });
});

describe("scopes", () => {
  const names = async (grant) => (await using(grant, { hideByScope: true })).tools.map(({ name }) => name);

  test("public_repo is offered the tools that write, and repo those for notifications", async () => {
    expect(await names({ scopes: ["public_repo"] })).toEqual(
      expect.arrayContaining(["issue_write", "list_dependabot_alerts"]),
    );
    expect(await names({ scopes: ["repo"] })).toContain("list_notifications");
    expect(await names({ token: { type: "fine-grained" } })).not.toContain("list_notifications");
  });

  test.for([
    { scopes: [], repository: SITE, said: /needs the scope repo; the token has none/ },
    { scopes: [], repository: APP, said: /needs the scope repo; the token has none/ },
    { scopes: ["public_repo"], repository: APP, said: /private repository needs the scope repo/ },
  ])("a write with $scopes names the scope", async ({ scopes, repository, said }) => {
    const { message, hint } = await (
      await using({ scopes })
    ).fail("issue_write", { ...repository, method: "create", title: "Hello" });
    expect([message, hint].join(" ")).toMatch(said);
    expect(hub.mutations()).toEqual([]);
  });

  test("a workflow file needs the scope workflow, which is said before the question", async () => {
    const agent = await using({ scopes: ["repo"] });
    const file = (path) => ({ ...SITE, branch: "main", message: "Add", path, content: "on: push\n" });
    expect(await agent.fail("create_or_update_file", file(".github/workflows/new.yml"))).toMatchObject({
      code: "forbidden",
      hint: expect.stringContaining("scope workflow"),
    });
    expect(await agent.write("create_or_update_file", file(".github/new.yml"))).toMatchObject({ written: true });
  });
});

test("an app is held to the permissions that came with its token, and not to a user's roles", async () => {
  const { host } = hub.sandbox;
  const server = createServer({ host, version: "0.0.0", sandbox: true, toolsets: ["all"] });
  onTestFinished(() => server.close());
  const credential = installation(server.github, { appId: "1", installationId: 7, privateKey: keys.privateKey });
  const agent = await createAgent(await connectClient(server.serviceFor({ id: "app", credential }), {}));
  onTestFinished(() => agent.close());

  expect(
    await agent.write("issue_write", { ...APP, method: "update", issue_number: 1, title: "Renamed" }),
  ).toMatchObject({ written: true });
  expect(await agent.fail("create_branch", { ...APP, branch: "new" })).toMatchObject({
    code: "forbidden",
    message: expect.stringContaining("contents=write"),
  });
  expect(await agent.fail("projects_write", { method: "create_project", owner: "acme", title: "Ours" })).toMatchObject({
    code: "forbidden",
    message: expect.stringContaining("organization_projects=write"),
  });
});
