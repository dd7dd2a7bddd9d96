import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { createRedactor } from "../../result/redactor.ts";
import { decode } from "../matching/bytes.ts";
import { MAX_TAIL_BYTES, readTail } from "./log-tail.ts";
import { BLOCK_BYTES, clean, toLog } from "./log.ts";

const redactor = createRedactor({ settings: { redact: true, secrets: [] }, caller: {} });
const STAMP = "2026-01-05T09:00:00.1234567Z ";

function chunksOf(text, chunkSize = 65_536) {
  const bytes = Buffer.from(text).toString("latin1");
  const starts = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, i) => i * chunkSize);
  return Readable.from(starts.map((start) => bytes.slice(start, start + chunkSize)));
}

const blocksOf = (text, chunkSize) => Readable.from(toLog(chunksOf(text, chunkSize), redactor)).toArray();
const tail = (text, lines, chunkSize) => readTail(chunksOf(text, chunkSize), lines, redactor);

test.each([1, 7, 65_536])("drops marks, stamps, colours and carriage returns, in chunks of %i", async (size) => {
  const raw = `\uFEFF${STAMP}\x1B[31;1m✖ größe\x1B[0m\x1B[K\r\n${STAMP}\n${STAMP}${STAMP}its own\nno stamp`;
  expect((await tail(raw, 9, size)).text).toBe(`✖ größe\n\n${STAMP}its own\nno stamp`);
});

test("drops what `tput sgr0` prints, and the wrapping of links", async () => {
  const link = (text, end) => `\x1B]8;;https://example.com${end}${text}\x1B]8;;${end}`;
  const log = `\x1B[1mFAIL\x1B(B\x1B[m ${link("a.c", "\x07")} ${link("b.c", "\x1B\\")}`;
  expect((await tail(log, 1)).text).toBe("FAIL a.c b.c");
});

test("cuts a long line neither in a character nor in a colour code", async () => {
  for (let shift = 0; shift < 16; shift++) {
    const lead = "x".repeat(BLOCK_BYTES - shift);
    const blocks = await blocksOf(`${lead}\x1B[1;31m😀é\nnext\n`);
    expect(blocks.map((block) => decode(clean(block))).join("")).toBe(`${lead}😀é\nnext\n`);
  }
});

test("a tail counts every line and keeps the last", async () => {
  const lines = Array.from({ length: 300_000 }, (_, i) => `line ${i + 1}`);
  expect(await tail(lines.join("\n"), 2)).toEqual({
    text: "line 299999\nline 300000",
    lineCount: 300_000,
    isCut: false,
  });
  expect(await tail("", 2)).toEqual({ text: "", lineCount: 0, isCut: false });
});

test("a tail of giant lines is bounded, and says so", async () => {
  const { text, lineCount, isCut } = await tail(`${"x".repeat(2 * MAX_TAIL_BYTES)}\nend\n`, 2);
  expect({ end: text.slice(-6), lineCount, isCut }).toEqual({ end: "xx\nend", lineCount: 2, isCut: true });
  expect(text.length).toBeLessThanOrEqual(MAX_TAIL_BYTES);
});

test("a coloured token and a key go wherever the chunks are cut, and lines keep their numbers", async () => {
  const key = ["-----BEGIN PRIVATE", "KEY-----", "Ab1/".repeat(16), "Cd2=", "-----END PRIVATE", "KEY-----"];
  const stamped = key.join("\n").replaceAll("\nKEY", " KEY").replaceAll("\n", `\n${STAMP}`);
  const passage = `${STAMP}\x1B[31mghp_\x1B[0m${"a1".repeat(18)}\n${STAMP}${stamped}\n`;
  const lines = (await blocksOf(passage.repeat(4000), 1021)).join("").split("\n").slice(0, -1);
  expect(lines).toHaveLength(20_000);
  expect([...new Set(lines.map((line) => clean(line)))]).toEqual([
    "[hubward:redacted]",
    `${key[0]} KEY-----`,
    `${key[4]} KEY-----`,
  ]);
});

test("a tail that starts inside a token does not show the rest of it", async () => {
  const { text, isCut } = await tail(`ghp_${"a1".repeat(18)} `.repeat(MAX_TAIL_BYTES / 32), 1);
  expect(isCut).toBe(true);
  expect(text).not.toContain("a1");
});
