import { describe, expect, test } from "vitest";
import { step } from "../changes/steps.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { pushTo } from "../harness/pulls.ts";

const hub = await useHub();
const ON = { ...APP, branch: "feature/free-shipping", message: "Change" };
const BYTES = Buffer.from([0, 255, 128, 10]).toString("base64");

const push = (files, more) => hub.write("push_files", { ...ON, files, ...more });
const headOf = (branch = ON.branch) =>
  hub.github(`GET /repos/acme/app/branches/${branch}`).then(
    ({ commit }) => ({ sha: commit.sha, tree: commit.commit.tree.sha, parent: commit.parents[0]?.sha }),
    () => undefined,
  );

/** The steps that an undo has left. */
const undo = async ({ change_set }, agent = hub) =>
  (await agent.write("undo_changes", { change_set })).not_undone.map(({ step }) => step);

describe("a commit", () => {
  test("is undone by a commit that brings back every byte and mode", async () => {
    await push([
      { path: "data.bin", content: BYTES, encoding: "base64" },
      { path: "huge.txt", content: "a line of text\n".repeat(80_000) },
    ]);
    const before = await headOf();
    const made = await push([
      { path: "data.bin", content: "text now\n" },
      { path: "huge.txt", delete: true },
      { path: "scripts/release.sh", executable: false },
      { path: "docs/logo.png", delete: true },
      { path: "lib/shipping.js", from: "src/shipping.js" },
      { path: "docs/guide.md", delete: true },
      { path: "docs/guide.md/index.md", content: "A directory now\n" },
      { path: "new/file.txt", content: "new\n" },
    ]);
    expect(await undo(made)).toEqual([]);
    expect(await headOf()).toMatchObject({ tree: before.tree, parent: made.commit.sha });
  });

  test("is undone in spite of later commits to other files", async () => {
    const made = await push([
      { path: "a.txt", content: "a\n" },
      { path: "b.txt", content: "b\n" },
    ]);
    await push([{ path: "c.txt", content: "c\n" }]);
    expect(await undo(made)).toEqual([]);
    const { items } = await hub.call("get_file_contents", { ...APP, ref: ON.branch });
    expect(items.map(({ name }) => name).filter((name) => name.endsWith(".txt"))).toEqual(["c.txt"]);
  });

  test.for([{ content: "other\n" }, { executable: true }, { delete: true }])("stays after %j", async (later) => {
    const made = await push([
      { path: "a.txt", content: "a\n" },
      { path: "b.txt", content: "b\n" },
    ]);
    const { commit } = await push([{ path: "b.txt", ...later }]);
    expect(await undo(made)).toEqual(["1"]);
    expect((await headOf()).sha).toBe(commit.sha);
  });

  test("that made its branch is undone by deleting that, until it has moved", async () => {
    const first = await push([{ path: "a.txt", content: "a\n" }], { branch: "one" });
    const second = await push([{ path: "a.txt", content: "a\n" }], { branch: "two" });
    await push([{ path: "b.txt", content: "b\n" }], { branch: "two" });
    expect([await undo(first), await undo(second)]).toEqual([[], ["1"]]);
    expect([await headOf("one"), await headOf("two")]).toEqual([undefined, expect.anything()]);
  });
});

describe("a set that makes a branch, commits to it and proposes it", () => {
  const commit = (path, content) => step("push_files", { branch: "work", message: "Work", files: [{ path, content }] });
  const steps = [
    step("create_branch", { branch: "work" }, "branch"),
    commit("a.txt", "one\n"),
    commit("a.txt", "two\n"),
    commit("b.txt", "one\n"),
    step("create_pull_request", { head: "work", base: "main", title: "Work" }),
  ];
  const ALLOW = { tools: "*", policy_input_mode: "allow" };
  const stateOf = async () => (await hub.github("GET /repos/acme/app/pulls?head=acme:work&state=all"))[0].state;

  test.for([
    ["at the server", () => hub, steps],
    ["through a proxy", () => guard(hub.service(), { rules: [ALLOW] }), steps],
    ["where its first commit makes the branch", () => hub, steps.slice(1)],
  ])("is undone with no commit, %s", async ([, connect, made]) => {
    const agent = await connect();
    const set = await agent.write("apply_changes", { steps: made });
    const before = hub.mutations().length;
    expect(await undo(set, agent)).toEqual([]);
    const sent = hub.mutations().slice(before);
    expect(sent.map(({ method }) => method)).toEqual(["PATCH", "DELETE"]);
    expect([await headOf("work"), await stateOf()]).toEqual([undefined, "closed"]);
  });

  test("keeps the branch, and only someone else's work on it, once they have committed", async () => {
    const set = await hub.write("apply_changes", { steps });
    await pushTo(hub, "work");
    expect(await undo(set)).toEqual(["branch"]);
    const { files } = await hub.github("GET /repos/acme/app/compare/main...work");
    expect([files.map(({ filename }) => filename), await stateOf()]).toEqual([["NOTES.md"], "closed"]);
  });

  test("has its commits reverted where the policy forbids deleting branches", async () => {
    const agent = await guard(hub.service(), {
      rules: [{ tools: "delete_branch", policy_input_mode: "block" }, ALLOW],
    });
    expect(await undo(await agent.write("apply_changes", { steps }), agent)).toEqual(["branch"]);
    expect((await headOf("work")).tree).toBe((await headOf("main")).tree);
  });
});

test("a deleted branch comes back with its pull request", async () => {
  const { sha } = await headOf();
  const open = () => hub.github(`GET /repos/acme/app/pulls?head=acme:${ON.branch}`);
  const { number } = await hub.github("POST /repos/acme/app/pulls", { head: ON.branch, base: "main", title: "Ship" });
  const deleted = await hub.write("delete_branch", { ...APP, branch: ON.branch });
  expect(await open()).toEqual([]);
  expect(await undo(deleted)).toEqual([]);
  expect([(await headOf()).sha, await open()]).toMatchObject([sha, [{ number }]]);
});

test("`restore` refuses a path that is in neither place", async () => {
  const error = await hub.fail("push_files", { ...ON, files: [{ path: "nope", restore: "main" }] });
  expect(error).toMatchObject({ code: "not_found", message: expect.stringContaining("no file at nope") });
});
