import { recordsIn } from "@hubward/proxy";
import { expect, test, vi } from "vitest";
import { agree } from "../harness/clients.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const MERGE = { ...APP, pullNumber: 16, confirm: true };
const CLEAR = { ...APP, method: "update", issue_number: 1, labels: [], confirm: true };

test.for([
  ["a destructive write", "merge_pull_request", MERGE],
  ["a merge past a failing check", "merge_pull_request", { ...MERGE, pullNumber: 17, bypass_rules: true }],
  ["a write with a warning", "issue_write", CLEAR],
])("confirm: true makes %s only after its preview", async ([, tool, args]) => {
  await hub.github("POST /repos/acme/app/issues/1/labels", { labels: ["bug"] });
  expect(await hub.fail(tool, args)).toMatchObject({
    code: "confirmation_required",
    preview: { repository: "acme/app" },
  });
  expect(hub.mutations()).toEqual([]);
  expect((await hub.call(tool, args)).written).toBe(true);
});

test("a dry run is that preview, for ten minutes, and for those arguments only", async () => {
  await hub.call("merge_pull_request", { ...MERGE, confirm: false });
  expect((await hub.fail("merge_pull_request", { ...MERGE, merge_method: "squash" })).code).toBe(
    "confirmation_required",
  );
  hub.wait(10 * 60_000);
  expect((await hub.fail("merge_pull_request", MERGE)).code).toBe("confirmation_required");
  expect(hub.mutations()).toEqual([]);
});

test("two calls at once do not count as each other's preview", async () => {
  const results = await Promise.all([1, 2].map(() => hub.fail("merge_pull_request", MERGE)));
  expect(results.map(({ code }) => code).toSorted()).toEqual(["confirmation_required", "conflict"]);
});

test("a preview is used up by its write", async () => {
  const branch = { ...APP, branch: "scratch" };
  for (const _ of [1, 2]) {
    await hub.write("create_branch", branch);
    expect((await hub.fail("delete_branch", { ...branch, confirm: true })).code).toBe("confirmation_required");
    await hub.call("delete_branch", { ...branch, confirm: true });
  }
});

test.for([
  ["a read", { method: "GET", route: "/repos/{owner}/{repo}/pulls/{pull_number}", status: 503, times: 3 }],
  ["the write itself", { method: "PUT", status: 401, times: 1 }],
])("consent outlives a passing failure of %s", async ([, fault]) => {
  const user = vi.fn((question) => (hub.sandbox.inject(fault), agree(question)));
  const agent = await hub.connect({ user });
  expect((await agent.fail("merge_pull_request", MERGE)).code).toMatch(/unavailable|unauthenticated/);
  expect((await agent.call("merge_pull_request", MERGE)).written).toBe(true);
  expect(user).toHaveBeenCalledTimes(1);
});

test("consent is used up by a write that GitHub refuses", async () => {
  const user = vi.fn(agree);
  const agent = await hub.connect({ user });
  hub.sandbox.inject({ times: 1, method: "PUT", status: 403 });
  expect((await agent.fail("merge_pull_request", MERGE)).code).toBe("forbidden");
  await agent.call("merge_pull_request", MERGE);
  expect(user).toHaveBeenCalledTimes(2);
});

test("the plain server logs each write with its place, its consent and what came of it", async () => {
  const { audit } = recordsIn(hub.store);
  const before = await audit.length();
  await hub.call("get_me");
  const { html_url } = await (
    await hub.connect({ user: agree })
  ).call("add_issue_comment", { ...APP, issue_number: 1, body: "Hi" });
  const events = [];
  for await (const { number, event } of audit.events()) if (number > before) events.push(event);
  expect(events).toMatchObject([
    { type: "decision", verdict: "review", dispatched: false, repository: "acme/app", target: "#1" },
    { type: "review", verdict: "approved" },
    { type: "decision", dispatched: true, reviewer: expect.stringContaining("user of") },
    { type: "outcome", decision: before + 3, written: true, link: html_url },
  ]);
});
