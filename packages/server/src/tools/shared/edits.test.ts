import { describe, expect, test } from "vitest";
import { createRedactor } from "../../result/redactor.ts";
import { revise } from "./changes.ts";
import { applyEdits } from "./edits.ts";
import { rewriteBody, warnOfLoss } from "./rewrite.ts";

const edit = (old_text: string, new_text: string) => ({ old_text, new_text });
const redactor = createRedactor({ settings: { redact: true, secrets: [] }, caller: {} });
const [FILE, PROSE] = [
  { prose: false, redactor },
  { prose: true, redactor },
];
const TAG = "\u{E0041}";

describe("applyEdits", () => {
  test("applies edits in turn, and takes their text literally", () => {
    expect(applyEdits("a (b) c", [edit("(b)", "$& $1"), edit("$1 c", "")], FILE)).toBe("a $& ");
  });

  test.each([
    ["one two", [edit("three", "x")], "`edits[0].old_text` is not in the text."],
    ["one two", [edit("one", "1"), edit("one", "x")], "as the edits before it leave it"],
    ["one one", [edit("one", "x")], "more than once"],
    ["aaa", [edit("aa", "x")], "more than once"],
    ["😀", [edit("\uD83D", "x")], "is not in the text"],
  ])("refuses an edit of %j that does not match once", (text, edits, message) => {
    expect(() => applyEdits(text, edits, FILE)).toThrow(message);
  });

  test("matches prose as it is shown, and keeps what is hidden outside the match", () => {
    const text = `😀${TAG}\u200Bfi\u200Bx${TAG} 👩‍💻 end\u200B`;
    expect(applyEdits(text, [edit("fix", "mend"), edit("👩‍💻", "🙂")], PROSE)).toBe(
      `😀${TAG}\u200Bmend${TAG} 🙂 end\u200B`,
    );
    expect(() => applyEdits(text, [edit("fix", "mend")], FILE)).toThrow("is not in the text");
    expect(() => applyEdits("fix fi\u200Bx", [edit("fix", "mend")], PROSE)).toThrow("more than once");
  });

  test("follows a text whose lines all end in CRLF, unless the edit spells its line ends out", () => {
    expect(applyEdits("a\r\nb\r\nc", [edit("a\nb", "a\nx\nb")], FILE)).toBe("a\r\nx\r\nb\r\nc");
    expect(applyEdits("a\r\nb", [edit("a\r\n", "a\n")], FILE)).toBe("a\nb");
    expect(applyEdits("a\r\nb\nc", [edit("b\nc", "x\ny")], FILE)).toBe("a\r\nx\ny");
  });
});

describe("applyEdits beside credentials", () => {
  const M = "[hubward:redacted]";
  const [A, B, AWS] = [`ghp_${"a1".repeat(18)}`, `ghp_${"b2".repeat(18)}`, `AKIA${"B2".repeat(8)}`];
  const [BEGIN, END] = ["BEGIN", "END"].map((word) => `-----${word} PRIVATE KEY-----`);
  const KEY = [BEGIN, "Ab1/".repeat(16), "Cd2/".repeat(16), END].join("\n");

  test.each([
    ["keeps those outside the match", `${A} x ${B}`, edit("x", "y"), `${A} y ${B}`],
    ["carries them over in order", `a=${A} b=${B}`, edit(`a=${M} b=${M}`, `c: ${M}, d: ${M}`), `c: ${A}, d: ${B}`],
    ["removes one", `a=${A} b=${B}`, edit(`b=${M}`, "b=$B"), `a=${A} b=$B`],
    ["tells one from the marker's letters", `${M} ${A}`, edit(`${M} ${M}`, `(${M}) (${M})`), `(${M}) (${A})`],
    ["edits the marker's letters", `see ${M}; ${A}`, edit("see [hubward:", "see [x:"), `see [x:redacted]; ${A}`],
    ["adds a line after a key", `${KEY}\n`, edit(END, `${END}\nmore`), `${KEY}\nmore\n`],
    ["removes a key", `a\n${KEY}`, edit(`${BEGIN}\n${M}\n${M}\n${END}`, "b"), "a\nb"],
  ])("%s", (_, text, change, expected) => {
    expect(applyEdits(text, [change], FILE)).toBe(expected);
  });

  test("carries one over with the invisible characters inside it", () => {
    const split = A.replace("_", "_\u200B");
    expect(applyEdits(`\u200Ba=${split}.`, [edit(`a=${M}`, `b=${M}`)], PROSE)).toBe(`\u200Bb=${split}.`);
  });

  test.each([
    ["a right guess", `t=${A}`, edit("t=ghp_a", "x"), "is not in the text"],
    ["a wrong guess", `t=${A}`, edit("t=ghp_b", "x"), "is not in the text"],
    ["half a marker", `t=${A}`, edit("t=[hubward", "x"), "only a part"],
    ["a copy", `t=${A}`, edit(M, `${M} ${M}`), "unclear"],
    ["a letter that spoils the shape", `t=${AWS};`, edit(";", "z;"), "would alter"],
    ["a key without its first line", KEY, edit(BEGIN, ""), "would alter"],
    ["a gap in a key", KEY, edit(`${M}\n${M}`, `${M}\n\n${M}`), "would alter"],
  ])("refuses %s", (_, text, change, message) => {
    expect(() => applyEdits(text, [change], FILE)).toThrow(message);
  });
});

describe("warnOfLoss", () => {
  test.each([
    ["a drastic shrink", "x".repeat(1000), "short", true, ["from 1000 to 5 characters"]],
    ["a text that one read cuts", "語".repeat(2000), "x".repeat(2000), false, ["never read"]],
    ["stripped prose", "a\u200Bb", "ab", true, ["invisible"]],
    ["a file, which is shown whole", "a\u200Bb", "ab", false, []],
    ["an ordinary rewrite", "x".repeat(1000), "y".repeat(700), true, []],
    ["a short text", "A first thought.", "No.", true, []],
  ])("%s", (_, before, after, prose, expected) => {
    const warnings: string[] = [];
    warnOfLoss("the text", { before, after, prose }, { warn: (text) => warnings.push(text), maxResultBytes: 4096 });
    expect(warnings).toEqual(expected.map((part) => expect.stringContaining(part)));
  });
});

describe("rewriteBody", () => {
  const context = { warn: () => {}, maxResultBytes: 32_768, redactor };

  test("keeps hidden text in the body and out of the preview", () => {
    const old = `one${TAG} two`;
    const { body, shownBody } = rewriteBody(old, { edits: [edit("two", "2")] }, context);
    expect(body).toBe(`one${TAG} 2`);
    expect(revise({ body: old }, { body }, shownBody).change.diff).toContain("-one two\n+one 2\n");
  });

  test("refuses edits that outgrow GitHub's limit", () => {
    expect(() => rewriteBody("a b", { edits: [edit("b", "x".repeat(65_535))] }, context)).toThrow("65536");
  });
});
