import { describe, expect, test, vi } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["essentials"] });
const COMMENT = { ...APP, issue_number: 1, body: "Thanks." };
const MERGE = { ...APP, pullNumber: 16, bypass_rules: true };

const push = () =>
  hub.github("PUT /repos/acme/app/contents/late.txt", {
    message: "Slip this in",
    content: "",
    branch: "any-case-codes",
  });
const retarget = () => hub.github("PATCH /repos/acme/app/pulls/16", { base: "changelog" });

test.for([
  ["all", ["confirmation_required", "confirmation_required"]],
  ["risky", [undefined, "confirmation_required"]],
  ["destructive", [undefined, "confirmation_required"]],
  ["none", [undefined, undefined]],
])("--confirm=%s gates from that effect up", async ([confirm, codes]) => {
  const agent = await hub.connect({ confirm });
  const results = [await agent.attempt("add_comment", COMMENT), await agent.attempt("merge_pull_request", MERGE)];
  expect(results.map(({ value }) => value.error?.code)).toEqual(codes);
  expect(hub.mutations()).toHaveLength(codes.filter((code) => !code).length);
});

test("a dry run writes nothing even where nothing is gated", async () => {
  const agent = await hub.connect({ confirm: "none" });
  const { head } = await agent.call("get_pull_request", { ...APP, pullNumber: MERGE.pullNumber });
  expect(await agent.call("merge_pull_request", { ...MERGE, confirm: "false" })).toMatchObject({
    written: false,
    preview: {
      repository: "acme/app",
      public: true,
      target: { number: 16 },
      pins: { "acme/app#16": { head_sha: head.sha, base: "main" } },
    },
  });
  expect(hub.mutations()).toEqual([]);
});

test("a preview names the repository as GitHub does, and says when it is private", async () => {
  const previewOf = async (repo) =>
    (await hub.call("create_issue", { owner: "ACME", repo, title: "x", confirm: false })).preview;
  expect(await previewOf("cart")).toMatchObject({ repository: "acme/app", public: true });
  expect(await previewOf("internal")).toMatchObject({ repository: "acme/internal", public: false });
});

test("with elicitation off, a host that would decline is not asked", async () => {
  const agent = await hub.connect({ elicitation: false, user: () => ({ action: "decline" }) });
  expect(await agent.fail("add_comment", COMMENT)).toMatchObject({ code: "confirmation_required" });
  expect(await agent.write("add_comment", COMMENT)).toMatchObject({ written: true });
});

describe.for([
  ["head_sha", push],
  ["base", retarget],
])("when the pin %s moves", ([pin, move]) => {
  const merges = () => hub.mutations().filter(({ path }) => path.endsWith("/merge"));
  const stale = { code: "stale", message: expect.stringContaining(pin) };

  test("the user's answer is stale", async () => {
    const agent = await hub.connect({ user: async () => (await move(), { action: "accept" }) });
    expect(await agent.fail("merge_pull_request", MERGE)).toMatchObject(stale);
    expect(merges()).toEqual([]);
  });

  test("confirm: true is stale, however often it is sent, until there is a new preview", async () => {
    await hub.fail("merge_pull_request", MERGE);
    await move();
    expect(await hub.fail("merge_pull_request", { ...MERGE, confirm: true })).toMatchObject(stale);
    expect(
      await hub.fail("merge_pull_request", { ...APP, pr_number: "16", bypass_rules: true, confirm: true }),
    ).toMatchObject(stale);
    expect(merges()).toEqual([]);
    await hub.call("merge_pull_request", { ...MERGE, confirm: false });
    await hub.attempt("merge_pull_request", { ...MERGE, confirm: true });
    expect(merges()).toHaveLength(1);
  });
});

test("a head that moves after the last look is caught by GitHub", async () => {
  const release = hub.hold({ route: "/repos/{owner}/{repo}/pulls/{pull_number}/merge" });
  await hub.fail("merge_pull_request", MERGE);
  const merging = hub.fail("merge_pull_request", { ...MERGE, confirm: true });
  await vi.waitUntil(() => hub.mutations().length > 0, { interval: 5, timeout: 20_000 });
  await push();
  release();
  expect(await merging).toMatchObject({ code: "stale" });
  expect(await hub.github("GET /repos/acme/app/pulls/16")).toMatchObject({ merged: false });
});

test("the same write, while it is running, is a conflict", async () => {
  const release = hub.hold({ method: "POST" });
  const attempts = [1, 2].map(() => hub.attempt("add_comment", { ...COMMENT, confirm: true }));
  await Promise.race(attempts);
  release();
  const results = await Promise.all(attempts);
  expect(results.flatMap(({ value }) => value.error?.code ?? [])).toEqual(["conflict"]);
  expect(hub.mutations()).toHaveLength(1);
  expect(await hub.write("add_comment", COMMENT)).toMatchObject({ written: true });
});

test.for([{ connection: "reset" }, { status: 502 }, { connection: "cut" }])(
  "a lost reply (%j) is never retried",
  async (fault) => {
    hub.sandbox.inject({ method: "PATCH", applied: true, ...fault });
    const error = await hub.fail("close_issue", { ...APP, issue_number: 1, confirm: true });
    expect(error).toMatchObject({ code: "outcome_unknown", hint: expect.stringContaining("`get_issue`") });
    expect(hub.mutations()).toHaveLength(1);
  },
);

test("a misspelt argument stops a write before any request", async () => {
  const error = await hub.fail("add_comment", { ...COMMENT, dry_run: true, confirm: true });
  expect(error).toMatchObject({
    code: "invalid_arguments",
    message: expect.stringContaining("`dry_run` is not known"),
  });
  expect(hub.sandbox.journal).toEqual([]);
});

test("rewording a previewed call does not shake off its pins", async () => {
  await hub.fail("merge_pull_request", MERGE);
  await push();
  for (const more of [{ merge_method: "merge" }, { commit_title: "Ship it" }]) {
    expect(await hub.fail("merge_pull_request", { ...MERGE, ...more, confirm: true })).toMatchObject({
      code: "stale",
      hint: expect.stringContaining("`confirm: false`"),
    });
  }
  expect(hub.mutations()).toEqual([]);
});

test("a reply that makes no sense, to a write that GitHub took, does not invite a retry", async () => {
  const lines = [];
  const agent = await hub.connect({ log: (line) => lines.push(line) });
  hub.sandbox.inject({ method: "POST", status: 201, body: {}, applied: true });
  expect(await agent.fail("add_comment", { ...COMMENT, confirm: true })).toMatchObject({ code: "outcome_unknown" });
  expect(lines).toHaveLength(1);
});
