import { expect, test } from "vitest";
import { parseDiff } from "./parse.ts";

const HEAD = "diff --git a/a.txt b/a.txt\n--- a/a.txt\n+++ b/a.txt\n";

test("lines have their numbers in the old file and the new, also those that look like a header", () => {
  const [file] = parseDiff(`${HEAD}@@ -7,2 +9,2 @@\n same\n--- old\n+++ new\n\\ No newline at end of file\n`);
  expect(file.name).toBe("a.txt");
  expect(file.rows.map(({ before, after, text }) => [before, after, text])).toEqual([
    [undefined, undefined, "@@ -7,2 +9,2 @@"],
    [7, 9, " same"],
    [8, undefined, "--- old"],
    [undefined, 10, "+++ new"],
    [undefined, undefined, "\\ No newline at end of file"],
  ]);
});

test.for([
  ["a text that is replaced whole", HEAD, "@@ replaced whole @@\n+new\n-old"],
  ["a hunk that is longer than it says", HEAD, "@@ -1 +1 @@\n-old\n+new\n+more"],
  ["a second file without git's header", HEAD, "@@ -1 +1 @@\n-a\n+b\n--- a/b.txt\n+++ b/b.txt\n@@ -1 +1 @@\n-c\n+d"],
  ["a change of mode", "diff --git a/a.txt b/a.txt\n", "old mode 100644\nnew mode 100755"],
  ["a binary file", "diff --git a/a.png b/a.png\n", "New content, not shown: 9 bytes"],
  ["what is no diff", "", "Only words"],
])("no line is lost of %s", ([, head, rest]) => {
  const shown = parseDiff(`${head}${rest}\n`).flatMap(({ notes, rows }) => [...notes, ...rows.map(({ text }) => text)]);
  expect(shown).toEqual(rest.split("\n"));
});
