import { expect, test } from "vitest";
import { blobSha } from "../tools/files/blob.ts";
import { CodeCache } from "./cache.ts";

const bytes = Buffer.alloc(60_000, "a");
const sha = blobSha(bytes);
const at = (repo) => ({ owner: "acme", repo });

async function add({ pack }, content = bytes) {
  const { write, end } = pack.begin({ sha, size: content.length });
  write(content);
  end();
  await pack.flush();
  return pack;
}

test("bytes with another SHA are not kept", async () => {
  const cache = new CodeCache();
  expect((await cache.withPack(at("a"), (lease) => add(lease, Buffer.alloc(60_000, "b")))).get(sha)).toBeUndefined();
});

test("past its bound the oldest pack goes, but is closed only once nobody reads it", async () => {
  const cache = new CodeCache(100_000);
  const first = await cache.withPack(at("a"), add);
  await cache.withPack(at("a"), async ({ pack }) => {
    await cache.withPack(at("b"), add);
    expect(await pack.read(Buffer.alloc(3), 0)).toEqual(Buffer.from("aaa"));
  });
  expect(await cache.withPack(at("b"), async ({ pack }) => pack.count)).toBe(0);
  await cache.withPack(at("c"), add);
  await expect(first.read(Buffer.alloc(3), 0)).rejects.toMatchObject({ code: "EBADF" });
  cache.close();
});
