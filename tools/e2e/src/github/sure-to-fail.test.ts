import { describe, expect, test } from "vitest";
import { scenarioWith } from "../harness/elsewhere.ts";
import { APP, useHub } from "../harness/hub.ts";
import { addRules, pull } from "../harness/pulls.ts";

const change = (head, base) => ({ title: head, head, base, commits: [{ message: head, files: { [head]: "1" } }] });
const repository = (name, settings) => ({
  name: `acme/${name}`,
  allowAutoMerge: true,
  commits: [{ message: "Start", files: { "a.txt": "a" } }],
  ...settings,
});
const base = scenarioWith({ standsFor: "github.com" });
const hub = await useHub({
  scenario: {
    ...base,
    repositories: [
      ...base.repositories,
      repository("old", { archived: true, issues: [{ title: "Old" }] }),
      repository("quiet", { hasIssues: false }),
      repository("locked", {
        issues: [
          { title: "Heated", locked: true },
          { title: "Mine", author: "outsider" },
        ],
      }),
      repository("squash", { mergeMethods: ["squash"], pulls: [change("one")] }),
      repository("linear", { protection: { main: { linearHistory: true } }, pulls: [change("one")] }),
      repository("closed", {
        pullRequests: "collaborators_only",
        commits: [
          { message: "Start", files: { a: "a" } },
          { branch: "one", message: "One", files: { b: "b" } },
        ],
      }),
      repository("stack", { pulls: [change("one"), change("two", "one")] }),
    ],
  },
});

const at = (repo, args) => ({ owner: "acme", repo, ...args });

describe("nobody is asked to confirm", () => {
  test.for([
    [
      "a comment in an archive",
      "maintainer",
      "add_issue_comment",
      at("old", { issue_number: 1, body: "Hi" }),
      /archived/,
    ],
    [
      "a label in an archive",
      "maintainer",
      "label_write",
      at("old", { method: "create", name: "a", color: "ffffff" }),
      /archived/,
    ],
    [
      "an issue where they are off",
      "maintainer",
      "issue_write",
      at("quiet", { method: "create", title: "Hi" }),
      /issues switched off/,
    ],
    ["a merge without push access", "outsider", "merge_pull_request", pull(16), /push access/],
    ["a branch without push access", "outsider", "create_branch", { ...APP, branch: "new" }, /push access/],
    [
      "closing another's issue",
      "outsider",
      "issue_write",
      at("locked", { method: "update", issue_number: 1, state: "closed" }),
      /triage access/,
    ],
    [
      "a comment on a locked issue",
      "outsider",
      "add_issue_comment",
      at("locked", { issue_number: 1, body: "Hi" }),
      /locked/,
    ],
    [
      "a pull request by a stranger where only collaborators may",
      "outsider",
      "create_pull_request",
      at("closed", { title: "One", head: "one", base: "main" }),
      /Opening a pull request needs push/,
    ],
    [
      "a project for another user",
      "maintainer",
      "projects_write",
      { method: "create_project", owner: "outsider", title: "Theirs" },
      /Only outsider/,
    ],
    ["a write without a token", null, "issue_write", { ...APP, method: "create", title: "Hi" }, /needs a token/],
    [
      "a merge by a method that is off",
      "maintainer",
      "merge_pull_request",
      at("squash", { pullNumber: 1, merge_method: "merge" }),
      /Use squash/,
    ],
  ])("%s", async ([, as, tool, args, said]) => {
    const agent = await hub.connect({ as, user: () => expect.unreachable() });
    const { message, hint } = await agent.fail(tool, args);
    expect([message, hint].join(" ")).toMatch(said);
    expect(hub.mutations()).toEqual([]);
  });
});

test("a repository that forbids forks is not forked", async () => {
  hub.sandbox.inject({ route: "/repos/{owner}/{repo}", rewrite: (json) => ({ ...json, allow_forking: false }) });
  expect(await hub.fail("fork_repository", APP)).toMatchObject({
    code: "forbidden",
    message: "acme/app may not be forked.",
  });
});

test("an author needs no role, and an archive can be starred", async () => {
  const outsider = await hub.connect({ as: "outsider" });
  expect(
    await outsider.write("issue_write", at("locked", { method: "update", issue_number: 2, state: "closed" })),
  ).toMatchObject({ written: true });
  expect(await outsider.write("star_repository", at("old"))).toMatchObject({ written: true });
});

describe("a merge without a method", () => {
  const methodOf = async (args) =>
    (await hub.call("merge_pull_request", { ...args, confirm: false })).preview.change.after.merge_method;

  test("takes one that the repository allows", async () => {
    expect(await methodOf(pull(16))).toBe("merge");
    expect(await methodOf(at("squash", { pullNumber: 1 }))).toBe("squash");
    expect(await hub.write("merge_pull_request", at("squash", { pullNumber: 1 }))).toMatchObject({ merged: true });
  });

  test("keeps a linear history, and to the methods of a ruleset", async () => {
    expect(await methodOf(at("linear", { pullNumber: 1 }))).toBe("squash");
    await addRules(hub, { type: "required_linear_history" });
    expect(await methodOf(pull(16))).toBe("squash");
    await addRules(hub, {
      type: "pull_request",
      parameters: {
        allowed_merge_methods: ["merge", "rebase"],
        required_approving_review_count: 0,
        required_review_thread_resolution: false,
        dismiss_stale_reviews_on_push: false,
        require_code_owner_review: false,
        require_last_push_approval: false,
      },
    });
    expect(await methodOf(pull(16))).toBe("rebase");
  });

  test("is stale once the settings choose another", async () => {
    await methodOf(pull(16));
    await addRules(hub, { type: "required_linear_history" });
    expect(await hub.fail("merge_pull_request", { ...pull(16), confirm: true })).toMatchObject({ code: "stale" });
  });
});

test.for(["unstable", "has_hooks"])("auto-merge is refused for a pull request that is %s", async (mergeable_state) => {
  hub.sandbox.inject({
    route: "/repos/{owner}/{repo}/pulls/{pull_number}",
    rewrite: (json) => ({ ...json, mergeable_state }),
  });
  expect(await hub.fail("enable_auto_merge", pull(16))).toMatchObject({
    code: "conflict",
    hint: "Use `merge_pull_request`.",
  });
});

test("a stacked pull request shows its stack, is not ready, and is refused before the question", async () => {
  await hub.github("POST /repos/acme/stack/stacks", { pull_requests: [1, 2] });
  const top = at("stack", { pullNumber: 2 });
  const stack = { number: 1, position: 2, size: 2, base: "main" };

  expect(await hub.call("pull_request_read", { ...top, method: "get" })).toMatchObject({ stack });
  expect(await hub.call("get_merge_readiness", top)).toMatchObject({
    ready: false,
    stack,
    blockers: [expect.stringContaining("stack")],
  });
  for (const [tool, args] of [
    ["merge_pull_request"],
    ["enable_auto_merge"],
    ["enqueue_pull_request"],
    ["update_pull_request", { base: "main" }],
  ])
    expect(await hub.fail(tool, { ...top, ...args })).toMatchObject({
      code: "conflict",
      message: expect.stringContaining("stack"),
    });
  await expect(hub.github("PUT /repos/acme/stack/pulls/2/merge", {})).rejects.toThrow("403");
});
