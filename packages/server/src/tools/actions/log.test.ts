import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { MAX_TAIL_BYTES, tailOf } from "./log-tail.ts";
import { BLOCK_BYTES, blocksOf, clean, decode } from "./log.ts";

const STAMP = "2026-01-05T09:00:00.1234567Z ";

function logOf(text, chunkSize = 65_536) {
  const bytes = Buffer.from(text);
  const starts = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, i) => i * chunkSize);
  return blocksOf(Readable.from(starts.map((start) => bytes.subarray(start, start + chunkSize))));
}

test.each([1, 7, 65_536])("drops marks, stamps, colours and carriage returns, in chunks of %i", async (size) => {
  const raw = `\uFEFF${STAMP}\x1B[31;1m✖ größe\x1B[0m\x1B[K\r\n${STAMP}\n${STAMP}${STAMP}its own\nno stamp`;
  expect((await tailOf(logOf(raw, size), 9)).text).toBe(`✖ größe\n\n${STAMP}its own\nno stamp`);
});

test("drops what `tput sgr0` prints, and the wrapping of links", () => {
  const link = (text, end) => `\x1B]8;;https://example.com${end}${text}\x1B]8;;${end}`;
  expect(clean(`\x1B[1mFAIL\x1B(B\x1B[m ${link("a.c", "\x07")} ${link("b.c", "\x1B\\")}`)).toBe("FAIL a.c b.c");
});

test("cuts a long line neither in a character nor in a colour code", async () => {
  for (let shift = 0; shift < 16; shift++) {
    const lead = "x".repeat(BLOCK_BYTES - shift);
    const blocks = await Readable.from(logOf(`${lead}\x1B[1;31m😀é\nnext\n`)).toArray();
    expect(blocks.map((block) => decode(clean(block))).join("")).toBe(`${lead}😀é\nnext\n`);
  }
});

test("a tail counts every line and keeps the last", async () => {
  const lines = Array.from({ length: 300_000 }, (_, i) => `line ${i + 1}`);
  expect(await tailOf(logOf(lines.join("\n")), 2)).toEqual({
    text: "line 299999\nline 300000",
    lineCount: 300_000,
    isCut: false,
  });
  expect(await tailOf(logOf(""), 2)).toEqual({ text: "", lineCount: 0, isCut: false });
});

test("a tail of giant lines is bounded, and says so", async () => {
  const { text, lineCount, isCut } = await tailOf(logOf(`${"x".repeat(2 * MAX_TAIL_BYTES)}\nend\n`), 2);
  expect({ end: text.slice(-6), lineCount, isCut }).toEqual({ end: "xx\nend", lineCount: 2, isCut: true });
  expect(text.length).toBeLessThanOrEqual(MAX_TAIL_BYTES);
});
