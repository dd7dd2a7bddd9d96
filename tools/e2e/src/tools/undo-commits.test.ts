import { Journal } from "@hubward/changes";
import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const ON = { ...APP, branch: "feature/free-shipping", message: "Change" };
const BYTES = Buffer.from([0, 255, 128, 10]).toString("base64");

const push = (files, more) => hub.write("push_files", { ...ON, files, ...more });
const headOf = (branch = ON.branch) =>
  hub.github(`GET /repos/acme/app/branches/${branch}`).then(
    ({ commit }) => ({ sha: commit.sha, tree: commit.commit.tree.sha, parent: commit.parents[0]?.sha }),
    () => undefined,
  );

/** Makes each inverse whose target is as the write left it, and names the others. */
async function undo({ change_set }) {
  const sets = await new Journal(hub.store, () => {}).find({ keeper: "server" });
  const left = [];
  for (const { tool, arguments: args, expects } of sets.find(({ id }) => id === change_set).attempt.undo.inverses) {
    const { value } = await hub.attempt(tool, { ...args, confirm: false });
    const holds = Object.entries(expects).every(
      ([name, pins]) => JSON.stringify(value.preview?.pins[name]) === JSON.stringify(pins),
    );
    if (holds) await hub.write(tool, args);
    else left.push(tool);
  }
  return left;
}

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
    expect(await undo(made)).toEqual(["push_files"]);
    expect((await headOf()).sha).toBe(commit.sha);
  });

  test("that made its branch is undone by deleting that, until it has moved", async () => {
    const first = await push([{ path: "a.txt", content: "a\n" }], { branch: "one" });
    const second = await push([{ path: "a.txt", content: "a\n" }], { branch: "two" });
    await push([{ path: "b.txt", content: "b\n" }], { branch: "two" });
    expect([await undo(first), await undo(second)]).toEqual([[], ["delete_branch"]]);
    expect([await headOf("one"), await headOf("two")]).toEqual([undefined, expect.anything()]);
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
  expect(error).toMatchObject({ code: "not_found", message: "There is no file at nope, here or at main." });
});
