import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { expect, test } from "vitest";
import { textDiff } from "./text-diff.ts";

test("a text too changed to compare is shown whole, with one sign for each CRLF line", () => {
  const diff = textDiff("a.txt", "old\r\n", "new\r\n".repeat(2001));
  expect(diff).toBe(`--- a/a.txt\n+++ b/a.txt\n@@ replaced whole @@\n${"+new\r\n".repeat(2001)}-old\r\n`);
});

test("a long text, which is compared in parts, has the diff that it would have whole", () => {
  const lines = Array.from({ length: 90_000 }, (_, i) => `line ${i}\n`);
  const edits = { 0: "", 22_222: "one\ntwo\n", 45_555: "middle\n", 45_570: "", 89_999: "no line break" };
  const [before, after] = [lines.join(""), lines.map((line, i) => edits[i] ?? line).join("")];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  expect(textDiff("f", before, after)).toBe(
    createTwoFilesPatch("a/f", "b/f", before, after, undefined, undefined, options),
  );
});
