import { REDACTED } from "@hubward/core/internal";
import { describe, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";

const TOKEN = `ghp_${"a1".repeat(18)}`;
const KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj";
const FILES = {
  "notes.txt": "one\ntwo\n\nthree\nfour\n",
  "twice.txt": "a\nb\nc\n-\na\nb\nc\n",
  "windows.txt": "\uFEFFone\r\ntwo",
  "latin.txt": { base64: Buffer.from("café\n\none\n", "latin1").toString("base64") },
  "long.js": { text: "const total = sum(items);\n", repeat: 1000 },
  env: `A=1\nTOKEN=${TOKEN}\nB=2\n`,
  key: `-----BEGIN PRIVATE KEY-----\n${KEY_LINE}\n-----END PRIVATE KEY-----\n`,
  "long.pem": `-----BEGIN PRIVATE KEY-----\n${Array.from({ length: 12 }, (_, row) => `${row}${KEY_LINE}\n`).join("")}-----END PRIVATE KEY-----\n`,
  link: { symlink: "notes.txt" },
};
const hub = await useHub({
  scenario: {
    version: 1,
    users: [{ login: "me" }],
    repositories: [{ name: "me/files", commits: [{ message: "Start", files: FILES }] }],
  },
});
const ON = { owner: "me", repo: "files", branch: "main", message: "Change" };
const diff = (path, hunks) => `--- a/${path}\n+++ b/${path}\n${hunks}`;
const push = (args) => hub.write("push_files", { ...ON, ...args });
const refuse = (args) => hub.fail("push_files", { ...ON, ...args, confirm: true });
const textAt = async (path, encoding) =>
  Buffer.from((await hub.github(`GET /repos/me/files/contents/${path}`)).content, "base64").toString(encoding);

describe("a patch", () => {
  const CLEAN = diff("notes.txt", "@@ -1,4 +1,4 @@\n one\n-two\n+2\n \n three\n");

  test.for(
    Object.entries({
      "as it should be": CLEAN,
      "with wrong counts and lines": CLEAN.replace("-1,4 +1,4", "-30,9 +30,2"),
      "with too low counts": CLEAN.replace("-1,4 +1,4", "-1,1 +1,1"),
      "with a bare @@": CLEAN.replace("@@ -1,4 +1,4 @@", "@@"),
      "with an empty line for context": CLEAN.replace("\n \n", "\n\n"),
      "with no last line end": CLEAN.trimEnd(),
      "saved with CRLF and a byte order mark": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
      "in a code fence": `Here it is:\n\`\`\`diff\n${CLEAN}\`\`\`\n`,
      "without a/ and b/": CLEAN.replaceAll(/ [ab]\//g, " "),
      "of a backup": CLEAN.replace("a/notes.txt", "notes.txt.orig\t2026-01-01").replace("b/", ""),
      "of two folders": CLEAN.replace("a/", "old/").replace("b/", "new/"),
      "in a code fence, with a bare @@": `\`\`\`diff\n${CLEAN.replace(/@@.*/, "@@")}\`\`\`\nThat is all.\n`,
      "with git's mnemonic prefixes": `diff --git i/notes.txt w/notes.txt\n${CLEAN.replace("a/", "i/").replace("b/", "w/")}`,
      "as two mails": ["-two\n+zwei", "-zwei\n+2"]
        .map((change) => diff("notes.txt", `@@ -1,3 +1,3 @@\n one\n${change}\n \n`))
        .map((one) => `From ${"a".repeat(40)} Mon Sep 17\nSubject: x\n\n- why\n---\n${one}-- \n2.39.5\n\n`)
        .join(""),
    }),
  )("%s gives the same file", async ([, patch]) => {
    await push({ patch });
    expect(await textAt("notes.txt")).toBe("one\n2\n\nthree\nfour\n");
  });

  test("makes no folder of a mnemonic prefix", async () => {
    const patch = "diff --git c/x i/x\nnew file mode 100644\n--- /dev/null\n+++ i/x\n@@ -0,0 +1 @@\n+y\n";
    expect((await push({ patch })).files).toMatchObject([{ path: "x" }]);
  });

  test("keeps what a model leaves out, and lines in another encoding", async () => {
    await push({ patch: diff("windows.txt", "@@\n one\n-two\n+2\n+3\n") + diff("latin.txt", "@@\n-one\n+1\n") });
    expect([await textAt("windows.txt"), await textAt("latin.txt", "latin1")]).toEqual([
      "\uFEFFone\r\n2\r\n3",
      "café\n\n1\n",
    ]);
  });

  test("goes to the line that it names only if its counts are right", async () => {
    const patch = diff("twice.txt", "@@ -5,3 +5,3 @@\n a\n-b\n+B\n c\n");
    expect((await refuse({ patch: patch.replace("+5,3", "+5,4") })).message).toContain("2 places, at lines 1, 5");
    await push({ patch });
    expect(await textAt("twice.txt")).toBe("a\nb\nc\n-\na\nB\nc\n");
  });

  test("from git goes to the nearest place where it fits, with a warning", async () => {
    const header = "diff --git a/twice.txt b/twice.txt\nindex 1234567..89abcde 100644\n";
    const { warnings } = await push({ patch: header + diff("twice.txt", "@@ -3,3 +3,3 @@\n a\n-b\n+B\n c\n") });
    expect(warnings).toEqual([expect.stringContaining("goes to line 5")]);
    expect(await textAt("twice.txt")).toBe("a\nb\nc\n-\na\nB\nc\n");
  });

  test.for([
    [diff("notes.txt", "@@\n one\n-zwei\n+2\n"), "conflict", 'no line "zwei\\n"'],
    [diff("notes.txt", "@@\n one\ntwo\n-three\n+3\n"), "invalid_arguments", "at line 5"],
    [diff("notes.txt", "@@ -1 +1,3 @@\n one\n+a\nb\n"), "invalid_arguments", "at line 6"],
    ["--- /dev/null\n+++ b/x\n@@ -0,0 +1,3 @@\n+a\n\nb\n", "invalid_arguments", "at line 6"],
    [diff("notes.txt", "@@\n one\n-two\n+2\n\\ No newline at end of file\n"), "conflict", "does not fit"],
    [`Binary files old/a.png and new/a.png differ\n${CLEAN}`, "invalid_arguments", "at line 1"],
    [diff("notes.txt", "@@ -2,0 +3 @@\n+x\n"), "invalid_arguments", "no context"],
    [diff("notes.txt", "@@\n-one\n-two\n@@\n-two\n+2\n"), "invalid_arguments", "Two hunks"],
    [diff("absent.txt", "@@\n-one\n"), "not_found", "no file at absent.txt"],
    [diff("../up", "@@\n+one\n"), "invalid_arguments", '".."'],
    [diff("link", "@@\n-notes.txt\n+env\n"), "invalid_arguments", "symlink"],
    ["--- /dev/null\n+++ b/notes.txt\n@@ -0,0 +1 @@\n+x\n", "conflict", "exists already"],
    ["--- /dev/null\n+++ b/notes.txt/x\n@@ -0,0 +1 @@\n+x\n", "invalid_arguments", "not a directory"],
    ["--- a/notes.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-one\n", "conflict", "has lines"],
    ["diff --git a/x b/x\nnew file mode 100644\nBinary files /dev/null and b/x differ\n", "invalid_arguments", "lacks"],
    ["diff --git a/x b/x\nnew file mode 100644\nGIT binary patch\nliteral 999999999\n", "too_large", "100 MiB"],
    ["*** Begin Patch\n*** Update File: notes.txt\n@@\n-one\n", "invalid_arguments", "at line 3"],
    [diff("env", `@@\n-TOKEN=${REDACTED}\n+KEY=${REDACTED}\n`), "invalid_arguments", "in the place of a credential"],
    [
      diff("key", "@@\n------BEGIN PRIVATE KEY-----\n@@\n------END PRIVATE KEY-----\n"),
      "invalid_arguments",
      "alter a credential",
    ],
  ])("%j is refused", async ([patch, code, cause]) => {
    expect(await refuse({ patch })).toMatchObject({ code, message: expect.stringContaining(cause) });
    expect(hub.mutations()).toEqual([]);
  });

  test("matches a credential as reads show it, and keeps it", async () => {
    await push({ patch: diff("env", `@@\n-A=1\n+A=2\n TOKEN=${REDACTED}\n-B=2\n`) });
    expect(await textAt("env")).toBe(`A=2\nTOKEN=${TOKEN}\n`);
  });

  test("shows nothing of a key in whose middle it lands", async () => {
    const patch = `diff --git a/long.pem b/long.pem\nindex 1111111..2222222\n${diff("long.pem", "@@ -7,0 +8 @@\n+x\n")}`;
    const { preview } = await hub.call("push_files", { ...ON, patch, confirm: false });
    expect(preview.change.diff).toContain(` ${REDACTED}\n+x\n ${REDACTED}\n`);
    expect(preview.change.diff).not.toContain("MII");
  });

  test("that adds a private key needs a person", async () => {
    const patch = `--- /dev/null\n+++ b/id\n@@ -0,0 +1,3 @@\n${FILES.key.replaceAll(/^(?=.)/gm, "+")}`;
    expect((await refuse({ patch })).code).toBe("review_required");
  });
});

describe("a move", () => {
  const files = [{ path: "src/long.js", from: "long.js" }];

  test("is shown as git shows it, and neither reads nor sends the file", async () => {
    const { preview } = await hub.call("push_files", { ...ON, files, confirm: false });
    expect(preview.change.diff).toBe(
      "diff --git a/long.js b/src/long.js\nrename from long.js\nrename to src/long.js\n",
    );
    expect((await push({ files })).files).toMatchObject([{ ...files[0], status: "renamed" }]);
    expect(hub.sandbox.journal.filter(({ path }) => /\/(blobs|contents)\b/.test(path))).toEqual([]);
    expect((await hub.fail("get_file_contents", { owner: "me", repo: "files", path: "long.js" })).code).toBe(
      "not_found",
    );
  });

  test("takes edits along, and two files can change places", async () => {
    const edits = [{ old_text: "b", new_text: "B", replace_all: true }];
    await push({
      files: [
        { path: "notes.txt", from: "twice.txt", edits },
        { path: "twice.txt", from: "notes.txt" },
      ],
    });
    expect([await textAt("notes.txt"), await textAt("twice.txt")]).toEqual([
      "a\nB\nc\n-\na\nB\nc\n",
      FILES["notes.txt"],
    ]);
  });

  test("of a directory is refused, which is said once", async () => {
    await push({ files });
    expect((await refuse({ files: [{ path: "lib", from: "src" }] })).message).toBe("src is a directory.");
  });

  test.for([
    [{ path: "notes.txt", from: "long.js" }, "conflict"],
    [{ path: "new.txt", from: "absent" }, "not_found"],
    [{ path: "new.txt", from: "absent", content: "x" }, "not_found"],
    [{ path: "new.txt", from: "long.js", delete: true }, "invalid_arguments"],
  ])("%j is refused", async ([file, code]) => {
    expect((await refuse({ files: [file] })).code).toBe(code);
  });
});

test("`replace_all` changes every match, and none inside a credential", async () => {
  await push({ files: [{ path: "env", edits: [{ old_text: "1", new_text: "11", replace_all: true }] }] });
  await push({ files: [{ path: "long.js", edits: [{ old_text: "total", new_text: "sum", replace_all: true }] }] });
  expect(await textAt("env")).toBe(`A=11\nTOKEN=${TOKEN}\nB=2\n`);
  expect(await textAt("long.js")).toBe("const sum = sum(items);\n".repeat(1000));
});
