import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Chunks } from "./chunks.ts";
import { readCache } from "./code-cache.ts";

const chunk = (word: string) => `(function(module){module.exports=${JSON.stringify(word)}})`;

function built() {
  const folder = mkdtempSync(join(tmpdir(), "hubward-chunks-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "main.js");
  writeFileSync(file, chunk("old"));
  const chunks = new Chunks(folder);
  chunks.require("./main.js");
  chunks.saveCaches();
  return {
    folder,
    file,
    cache: () => readCache(file, readFileSync(file)),
    run: () => new Chunks(folder).require("./main.js"),
  };
}

test("the build's cache is offered to V8", () => {
  const { cache, run } = built();
  expect(cache()).toBeInstanceOf(Buffer);
  expect(run()).toBe("old");
});

test("a changed source runs as it is now, even at the same length", () => {
  const { file, cache, run } = built();
  writeFileSync(file, chunk("new"));
  expect(cache()).toBeUndefined();
  expect(run()).toBe("new");
});

test.for([
  ["cut", (bytes: Buffer) => bytes.subarray(0, -1)],
  ["damaged", (bytes: Buffer) => bytes.fill(7, 100, 120)],
  ["empty", () => ""],
] as const)("a cache that is %s is passed over", ([, spoil]) => {
  const { file, cache, run } = built();
  writeFileSync(`${file}.cache`, spoil(readFileSync(`${file}.cache`)));
  expect(cache()).toBeUndefined();
  expect(run()).toBe("old");
});

test("another Node's cache is passed over", () => {
  const { cache } = built();
  const version = vi.spyOn(process, "version", "get").mockReturnValue("v20.0.0");
  onTestFinished(() => version.mockRestore());
  expect(cache()).toBeUndefined();
});

test("without a cache it runs, and writes none", () => {
  const { folder, file, run } = built();
  rmSync(`${file}.cache`);
  expect(run()).toBe("old");
  expect(readdirSync(folder)).toEqual(["main.js"]);
});
