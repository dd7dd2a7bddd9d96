import { describe, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";

const BYTES = Buffer.from([0, 255, 128, 10]);
const hub = await useHub({
  scenario: {
    version: 1,
    users: [{ login: "maintainer" }],
    repositories: [
      {
        name: "maintainer/files",
        commits: [
          {
            message: "Start",
            files: {
              "notes.txt": "one\ntwo\n",
              "windows.txt": "\uFEFFone\r\ntwo\r\n",
              "long.txt": { text: "a line of text\n", repeat: 3000 },
              "huge.txt": { text: "a line of text\n", repeat: 80_000 },
              "bin/run": { text: "echo one\n", executable: true },
              "data.bin": { base64: BYTES.toString("base64") },
              link: { symlink: "notes.txt" },
              vendor: { submodule: "1".repeat(40) },
            },
          },
        ],
      },
      { name: "maintainer/empty" },
      { name: "maintainer/old", archived: true, commits: [{ message: "Start", files: { a: "a" } }] },
    ],
  },
});
const ON = { owner: "maintainer", repo: "files", branch: "main", message: "Change" };

const push = (files, more) => hub.write("push_files", { ...ON, files, ...more });
const preview = (files, more) => hub.call("push_files", { ...ON, files, confirm: false, ...more });
const tree = async (repo = "files", ref = "main") => {
  const { tree } = await hub.github(`GET /repos/maintainer/${repo}/git/trees/${ref}?recursive=1`);
  return Object.fromEntries(tree.map((entry) => [entry.path, entry]));
};
const bytesAt = async (path) => {
  const blob = await hub.github(`GET /repos/maintainer/files/git/blobs/${(await tree())[path].sha}`);
  return Buffer.from(blob.content, "base64");
};
const textAt = async (path) => (await bytesAt(path)).toString();
const overwrite = async (path) =>
  hub.github(`PUT /repos/maintainer/files/contents/${path}`, {
    message: "Meanwhile",
    content: btoa(`one\nelse\n`),
    sha: (await tree())[path]?.sha,
  });

describe("create_or_update_file", () => {
  const put = (args) => hub.write("create_or_update_file", { ...ON, ...args });
  const refuse = (args) => hub.fail("create_or_update_file", { ...ON, confirm: true, ...args });

  test("previews a real diff, and says that it is the default branch", async () => {
    const { sha } = (await tree())["notes.txt"];
    const { preview } = await hub.call("create_or_update_file", {
      ...ON,
      path: "notes.txt",
      content: "one\n2\n",
      sha,
      confirm: false,
    });
    expect(preview).toMatchObject({
      summary: "Commit 1 file to the default branch main",
      effect: "risky",
      pins: { "maintainer/files@main:notes.txt": { blob_sha: sha } },
    });
    expect(preview.change.diff).toBe(
      "diff --git a/notes.txt b/notes.txt\n--- a/notes.txt\n+++ b/notes.txt\n@@ -1,2 +1,2 @@\n one\n-two\n+2\n",
    );
  });

  test("creates a file, an empty one too, and reports the blob that the next write needs", async () => {
    const { files } = await put({ path: "/docs/new.md", content: "" });
    expect(files).toEqual([{ path: "docs/new.md", status: "added", sha: (await tree())["docs/new.md"].sha }]);
    await put({ path: "docs/new.md", content: "é\r\n", sha: files[0].sha });
    expect(await textAt("docs/new.md")).toBe("é\r\n");
    expect(hub.mutations()).toHaveLength(2);
  });

  test("replaces only what the caller has read", async () => {
    const { sha } = (await tree())["notes.txt"];
    const errors = [
      await refuse({ path: "notes.txt", content: "x" }),
      await refuse({ path: "notes.txt", content: "x", sha: "abcdef0" }),
    ];
    expect(errors.map(({ code }) => code)).toEqual(["conflict", "stale"]);
    expect(JSON.stringify(errors)).not.toContain(sha);
    expect(await put({ path: "notes.txt", content: "one\ntwo\n" })).toMatchObject({
      written: false,
      reason: "unchanged",
    });
    expect(hub.mutations()).toEqual([]);
  });

  test("edits keep every other byte, and the mode", async () => {
    await put({ path: "windows.txt", edits: [{ old_text: "one\ntwo", new_text: "$&\n2" }] });
    expect(await textAt("windows.txt")).toBe("\uFEFF$&\r\n2\r\n");
    await put({ path: "bin/run", content: "", edits: [{ old_text: "one", new_text: "two" }] });
    expect([await textAt("bin/run"), (await tree())["bin/run"].mode]).toEqual(["echo two\n", "100755"]);
  });

  test("a preview holds until its own file changes", async () => {
    const edit = (new_text) => ({ path: "notes.txt", edits: [{ old_text: "one", new_text }] });
    await hub.call("create_or_update_file", { ...ON, ...edit("one!"), confirm: false });
    await overwrite("other.txt");
    expect((await put(edit("one!"))).written).toBe(true);
    await hub.call("create_or_update_file", { ...ON, ...edit("1"), confirm: false });
    await overwrite("notes.txt");
    expect((await refuse(edit("1"))).code).toBe("stale");
    expect(await textAt("notes.txt")).toBe("one\nelse\n");
  });

  test("repoints a symlink only when told to, and it stays a link", async () => {
    const args = { path: "link", content: "long.txt", sha: (await tree()).link.sha };
    expect((await refuse(args)).hint).toContain("allow_symlink_write");
    await put({ ...args, allow_symlink_write: true });
    expect([await textAt("link"), (await tree()).link.mode]).toEqual(["long.txt", "120000"]);
  });

  test("creates no branch, and leaves an archived repository alone", async () => {
    expect((await refuse({ path: "a", content: "b", branch: "typo" })).code).toBe("not_found");
    expect((await refuse({ path: "b", content: "b", repo: "old" })).message).toContain("archived");
    expect(hub.mutations()).toEqual([]);
  });
});

describe("push_files", () => {
  test("writes, edits, deletes, sets modes and carries bytes in one commit", async () => {
    const { commit } = await push([
      { path: "bin/run", content: "echo two\n" },
      { path: "bin/new", content: "", executable: true },
      { path: "notes.txt", executable: true },
      { path: "windows.txt", edits: [{ old_text: "two", new_text: "2" }] },
      { path: "copy.bin", content: `${BYTES.toString("base64")}\n`, encoding: "base64" },
      { path: "data.bin", delete: true, content: "" },
      { path: "vendor", delete: true },
    ]);
    const modes = Object.entries(await tree()).map(([path, { mode }]) => `${mode} ${path}`);
    expect(modes).toEqual([
      "040000 bin",
      "100755 bin/new",
      "100755 bin/run",
      "100644 copy.bin",
      "100644 huge.txt",
      "120000 link",
      "100644 long.txt",
      "100755 notes.txt",
      "100644 windows.txt",
    ]);
    expect(await bytesAt("copy.bin")).toEqual(BYTES);
    expect([await textAt("notes.txt"), await textAt("windows.txt")]).toEqual(["one\ntwo\n", "\uFEFFone\r\n2\r\n"]);
    expect(await hub.github("GET /repos/maintainer/files/commits")).toMatchObject([{ sha: commit.sha }, {}]);
  });

  test("shows modes and binary files in the diff", async () => {
    const { diff } = (
      await preview([
        { path: "notes.txt", executable: true },
        { path: "data.bin", delete: true },
      ])
    ).preview.change;
    expect(diff).toContain("old mode 100644\nnew mode 100755\n");
    expect(diff).toContain("deleted file mode 100644\nOld content, not shown: 4 bytes that are not UTF-8 text");
  });

  test("keeps small changes in a preview that a bulky one overflows", async () => {
    const { warnings, preview: shown } = await preview([
      { path: "long.txt", delete: true },
      { path: "z", content: "small" },
    ]);
    expect([warnings[0], shown.change.diff]).toEqual([
      expect.stringContaining("Cut"),
      expect.stringContaining("+small"),
    ]);
  });

  test("says that it will create a branch, and creates it only with its commit", async () => {
    const files = [{ path: "a", content: "a" }];
    expect((await preview(files, { branch: "topic" })).preview.summary).toContain("a new branch topic");
    const heal = hub.sandbox.inject({ method: "POST", route: "/repos/{owner}/{repo}/git/commits", status: 403 });
    await hub.fail("push_files", { ...ON, files, branch: "topic", confirm: true });
    expect(await hub.github("GET /repos/maintainer/files/branches")).toHaveLength(1);
    heal();
    await push(files, { branch: "topic" });
    expect(Object.keys(await tree("files", "topic"))).toEqual(["a", ...Object.keys(await tree())]);
  });

  const TWO = [
    { path: "a", content: "a" },
    { path: "b", content: "b", executable: true },
  ];

  test("starts an empty repository with the caller's files alone", async () => {
    expect((await push(TWO, { repo: "empty" })).warnings).toEqual([expect.stringContaining("two commits")]);
    expect(await tree("empty")).toEqual({
      a: expect.objectContaining({ mode: "100644" }),
      b: expect.objectContaining({ mode: "100755" }),
    });
  });

  test("says what landed when an empty repository's second commit fails", async () => {
    hub.sandbox.inject({ method: "POST", route: "/repos/{owner}/{repo}/git/trees", status: 403 });
    expect(await push(TWO, { repo: "empty" })).toMatchObject({
      written: true,
      files: [{ path: "a" }],
      failed: [{ code: "forbidden" }],
    });
  });

  test("is stale when the branch has moved since the preview", async () => {
    await preview(TWO);
    await overwrite("other.txt");
    expect((await hub.fail("push_files", { ...ON, files: TWO, confirm: true })).code).toBe("stale");
    expect(hub.mutations()).toEqual([]);
  });

  test("never forces, when the branch moves after its head was read", async () => {
    const old = await hub.github("GET /repos/maintainer/files/branches/main");
    await overwrite("notes.txt");
    hub.sandbox.inject({ route: "/repos/{owner}/{repo}/branches/{branch}", body: old });
    for (const files of [TWO, [{ path: "notes.txt", content: "mine" }]])
      expect((await hub.fail("push_files", { ...ON, files, confirm: true })).code).toBe("stale");
    expect(await textAt("notes.txt")).toBe("one\nelse\n");
  });

  test.for([
    [{ path: "a" }, "give `content`"],
    [{ path: "a", content: "a", delete: true }, "only one of"],
    [{ path: "fine", content: "a" }, "given twice"],
    [{ path: "fine/inner", content: "a" }, "both as a file and as a directory"],
    [{ path: "notes.txt/inner", content: "a" }, "not a directory"],
    [{ path: "bin", content: "a" }, "is a directory"],
    [{ path: "bin", delete: true }, "is a directory"],
    [{ path: "vendor", content: "a" }, "submodule"],
    [{ path: "link", content: "a" }, "symlink"],
    [{ path: "../a", content: "a" }, '".."'],
    [{ path: "a/.Git/config", content: "a" }, '".git"'],
    [{ path: "a\n+++ b", content: "a" }, "control characters"],
    [{ path: "a", content: "not base64!", encoding: "base64" }, "not valid base64"],
    [{ path: "a", content: "\uD800" }, "not valid Unicode"],
    [{ path: "missing", delete: true }, "no file at missing"],
    [{ path: "data.bin", edits: [{ old_text: "a", new_text: "b" }] }, "not UTF-8"],
    [{ path: "long.txt", edits: [{ old_text: "line", new_text: "b" }] }, "In long.txt: `edits[0].old_text`"],
  ])("writes nothing at all, given %j", async ([file, problem]) => {
    const files = [{ path: "fine", content: "fine" }, file];
    expect((await hub.fail("push_files", { ...ON, files, confirm: true })).message).toContain(problem);
    expect(hub.mutations()).toEqual([]);
  });

  test.for([
    [{ path: "long.txt", content: "// rest as before\n" }, ["shrinks it", "never read"]],
    [{ path: "huge.txt", content: "short\n" }, ["replaced whole"]],
    [{ path: "windows.txt", content: "one\ntwo\n" }, ["CRLF", "byte order mark"]],
    [{ path: "data.bin", content: BYTES.toString("base64") }, ["base64"]],
    [{ path: "bin/run", executable: false }, ["stops being executable"]],
  ])("flags %j, in the preview and in the result", async ([file, flags]) => {
    const warnings = flags.map((flag) => expect.stringContaining(flag));
    expect((await preview([file])).warnings).toEqual(expect.arrayContaining(warnings));
    expect((await push([file])).warnings).toEqual(warnings);
  });
});

test("delete_file shows what is lost, and deletes a link rather than its target", async () => {
  const { preview } = await hub.call("delete_file", { ...ON, path: "notes.txt", confirm: false });
  expect(preview.change.diff).toContain("+++ /dev/null\n@@ -1,2 +0,0 @@\n-one\n-two\n");
  await hub.write("delete_file", { ...ON, path: "link" });
  const paths = Object.keys(await tree());
  expect([paths.includes("link"), paths.includes("notes.txt")]).toEqual([false, true]);
});

test("empty content beside a change of mode is not taken to empty the file", async () => {
  await expect(push([{ path: "notes.txt", content: "", edits: [], delete: false, executable: true }])).rejects.toThrow(
    "unclear",
  );
  expect(hub.mutations()).toEqual([]);
});
