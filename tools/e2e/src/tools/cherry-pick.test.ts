import { describe, expect, test } from "vitest";
import { step } from "../changes/steps.ts";
import { APP, useHub } from "../harness/hub.ts";
import { pushTo } from "../harness/pulls.ts";

const hub = await useHub({ confirm: "none" });
const LINES = Array.from({ length: 20 }, (_, line) => `line ${line + 1}\n`).join("");

const commit = async (branch, ...files) =>
  (await hub.call("push_files", { ...APP, branch, message: `Change ${files[0].path}`, files })).commit.sha;
const edit = (old_text, new_text, path = "list.txt") => ({ path, edits: [{ old_text, new_text }] });
const pick = (args) => hub.call("cherry_pick", { ...APP, ...args });
const headOf = async (branch) => (await hub.github(`GET /repos/acme/app/commits/${branch}`)).commit;
const textAt = async (path, ref) => atob((await hub.github(`GET /repos/acme/app/contents/${path}?ref=${ref}`)).content);

/** The branches `old` and `new`, which share list.txt. */
async function fork() {
  await commit("old", { path: "list.txt", content: LINES }, { path: "dir/a.txt", content: "a\n" });
  await hub.call("create_branch", { ...APP, branch: "new", from_branch: "old" });
}

test("commits become one, which follows a file that the branch has moved and changed", async () => {
  await fork();
  const commits = [await commit("new", edit("line 3\n", "three\n")), await commit("new", edit("three", "3"))];
  await commit("old", { ...edit("line 9\n", "nine\n", "moved.txt"), from: "list.txt" });
  expect((await pick({ branch: "old", commits })).files).toMatchObject([{ path: "moved.txt", status: "modified" }]);
  expect(await textAt("moved.txt", "old")).toBe(LINES.replace("line 3\n", "3\n").replace("line 9\n", "nine\n"));
  expect((await headOf("old")).message).toMatch(
    new RegExp(`from commit ${commits[0]}[^]+from commit ${commits[1]}\\)\n\nCo-authored-by: [^\n]+$`),
  );
  expect(await pick({ branch: "old", commits: commits.slice(1) })).toMatchObject({
    written: false,
    reason: "unchanged",
  });
});

test("a conflict writes nothing, not even of the commits before it, and shows its hunks", async () => {
  await fork();
  const commits = [
    await pushTo(hub, "new"),
    await commit("new", edit("line 3\n", "theirs\n"), { path: "dir/b.txt", content: "b" }),
  ];
  await commit("old", edit("line 3\n", "ours\n"), { path: "elsewhere/a.txt", from: "dir/a.txt" });
  const sent = hub.mutations().length;
  expect(await hub.fail("cherry_pick", { ...APP, branch: "old", commits })).toMatchObject({
    code: "conflict",
    message: expect.stringContaining(commits[1]),
    conflicts: [
      { path: "dir/b.txt", problem: "is added to a directory that the branch has moved" },
      {
        path: "list.txt",
        hunks: "<<<<<<< branch, line 3\nours\n||||||| base\nline 3\n=======\ntheirs\n>>>>>>> change\n",
      },
    ],
  });
  expect(hub.mutations()).toHaveLength(sent);
});

test("a file that the branch has moved does not become the link that a commit has put in its place", async () => {
  await fork();
  const patch =
    "--- a/dir/a.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-a\n" +
    "diff --git a/dir/a.txt b/dir/a.txt\nnew file mode 120000\n--- /dev/null\n+++ b/dir/a.txt\n@@ -0,0 +1 @@\n+b\n\\ No newline\n";
  await hub.call("push_files", { ...APP, branch: "new", message: "Link", patch });
  await commit("old", { path: "dir/moved.txt", from: "dir/a.txt" });
  const { conflicts } = await hub.fail("cherry_pick", { ...APP, branch: "old", commits: ["new"] });
  expect(conflicts).toContainEqual({ path: "dir/a.txt", problem: expect.stringContaining("replaced by the change") });
});

test.for(["merge", "squash", "rebase"])(
  "a pull request that has landed by %s is reverted whole",
  async (merge_method) => {
    await fork();
    await commit("new", edit("line 3\n", "three\n"));
    await commit("new", { path: "added.txt", content: "added\n" });
    const { number: pullNumber } = await hub.call("create_pull_request", {
      ...APP,
      head: "new",
      base: "old",
      title: "Both",
    });
    await commit("old", edit("line 9\n", "nine\n"));
    const { tree } = await headOf("old");
    await hub.call("merge_pull_request", { ...APP, pullNumber, merge_method });
    await pick({ branch: "old", pullNumber, revert: true });
    expect(await headOf("old")).toMatchObject({
      tree: { sha: tree.sha },
      message: `Revert "Both"\n\nThis reverts pull request #${String(pullNumber)}.`,
    });
  },
);

test("no branch is made for what the default one has already", async () => {
  const error = await hub.fail("cherry_pick", { ...APP, branch: "backport", commits: ["main"] });
  expect(error).toMatchObject({ code: "conflict", hint: expect.stringContaining("create_branch") });
});

test.for([
  ["cherry_pick", { pullNumber: 17 }],
  ["cherry_pick", { commits: ["sales-tax"] }],
  ["push_files", { message: "Take", files: [{ path: "src/tax.js", restore: "sales-tax" }] }],
])("%s with %j is stale once its source has moved", async ([tool, what]) => {
  const agent = await hub.connect({ confirm: "all" });
  const args = { ...APP, branch: "feature/free-shipping", ...what };
  await pushTo(hub, "sales-tax", "EARLY.md");
  await agent.call(tool, { ...args, confirm: false });
  await pushTo(hub, "sales-tax");
  expect((await agent.fail(tool, { ...args, confirm: true })).code).toBe("stale");
});

test("a picked file's name cannot pass for lines of the preview", async () => {
  const { sha: parent, commit: base } = await hub.github("GET /repos/acme/app/commits/main");
  const entry = { path: "a\n+b", mode: "100644", type: "blob", content: "x\n" };
  const tree = await hub.github("POST /repos/acme/app/git/trees", { base_tree: base.tree.sha, tree: [entry] });
  const made = await hub.github("POST /repos/acme/app/git/commits", {
    message: "Add",
    tree: tree.sha,
    parents: [parent],
  });
  const { preview } = await pick({ branch: "other", commits: [made.sha], confirm: false });
  expect(preview.change.diff.split("\n")[0]).toBe(String.raw`diff --git "a/a\n+b" "b/a\n+b"`);
});

test("picking a credential needs a person", async () => {
  const commits = [await commit("new", { path: ".env", content: `TOKEN=ghp_${"a1".repeat(18)}\n` })];
  const agent = await hub.connect({ confirm: "all" });
  const { value } = await agent.confirmed("cherry_pick", { ...APP, branch: "other", commits });
  expect(value.error.code).toBe("review_required");
});

test("lockdown refuses an outsider's pull request and commit", async () => {
  const pulls = await hub.github("GET /repos/acme/app/pulls");
  const { number, head } = pulls.find(({ user }) => user.login === "outsider");
  const agent = await hub.connect({ lockdown: true });
  for (const what of [{ pullNumber: number }, { commits: [head.sha] }])
    expect((await agent.fail("cherry_pick", { ...APP, branch: "new", ...what })).code).toBe("lockdown");
});

describe("in a change set", () => {
  const push = (branch, ...files) => step("push_files", { branch, message: "Change", files });
  async function apply(...steps) {
    const agent = await hub.connect({ confirm: "all" });
    const { preview } = await agent.call("apply_changes", { steps, confirm: false });
    expect((await agent.call("apply_changes", { steps, confirm: true })).failed).toBeUndefined();
    return preview.outline;
  }

  test("a pick from a branch that an earlier step moves shows no other commit than it takes", async () => {
    await fork();
    await commit("new", edit("line 3\n", "three\n"));
    const take = step("cherry_pick", { branch: "old", commits: ["new"] });
    expect(await apply(push("new", edit("line 10\n", "ten\n")), take)).not.toContain("+three");
    expect(await textAt("list.txt", "old")).toBe(LINES.replace("line 10\n", "ten\n"));
  });

  test("a fix is picked by reference, onto no other head than was shown", async () => {
    await fork();
    const steps = (from, to) => [
      push("new", edit(from, to)),
      step("cherry_pick", { branch: "old", commits: ["{{hubward:1.sha}}"] }),
    ];
    await apply(...steps("line 10\n", "ten\n"));
    expect(await textAt("list.txt", "old")).toBe(LINES.replace("line 10\n", "ten\n"));

    const agent = await hub.connect({ confirm: "all" });
    const { change_set } = await agent.call("apply_changes", { steps: steps("ten", "10"), confirm: false });
    await pushTo(hub, "old");
    expect((await agent.fail("apply_changes", { change_set, confirm: true })).code).toBe("stale");
  });

  test("a file is restored from a branch that an earlier step makes", async () => {
    await fork();
    await apply(push("made", { path: "z.txt", content: "z" }), push("old", { path: "z.txt", restore: "made" }));
    expect(await textAt("z.txt", "old")).toBe("z");
  });

  test("a file that is replaced after a pick is not compared with what it was before", async () => {
    await fork();
    const commits = [await commit("new", edit("line 3\n", "three\n"))];
    const replace = push("old", { path: "list.txt", content: `${LINES}last\n` });
    expect(await apply(step("cherry_pick", { branch: "old", commits }), replace)).not.toContain("+last");
  });

  test("a backport does not say that its branch starts from the default one", async () => {
    await fork();
    const commits = [await pushTo(hub, "new")];
    const make = step("create_branch", { branch: "backport", from_branch: "old" });
    expect(await apply(make, step("cherry_pick", { branch: "backport", commits }))).not.toContain("default branch");
    expect(await textAt("list.txt", "backport")).toBe(LINES);
  });
});
