import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { answer, failure, openIssue, readRepo, stub } from "../test/stub.ts";

const NOW = Date.parse("2030-01-01T00:00:00Z");
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: NOW }));
afterEach(() => void vi.useRealTimers());
const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);

const spent = (resource, seconds, clock = NOW) => ({
  date: new Date(clock).toUTCString(),
  "x-ratelimit-remaining": "0",
  "x-ratelimit-resource": resource,
  "x-ratelimit-reset": String(clock / 1000 + seconds),
});
const ok = answer(200, {});
const secondary = answer(403, { message: "You have exceeded a secondary rate limit." });
const search = (reader) => reader.rest("GET /search/issues", { q: "is:issue crash" });

test("the primary limit says when it resets, and nothing is sent until then", async () => {
  const { reader, writer, seen } = await stub(
    answer(403, { message: "API rate limit exceeded" }, spent("core", 600)),
    ok,
  );
  const limited = { code: "rate_limited", hint: "Try again in 10 minutes, at 2030-01-01T00:10:00Z." };
  expect(await failure(readRepo(reader))).toMatchObject(limited);
  expect(await failure(openIssue(writer))).toMatchObject(limited);
  expect(seen).toHaveLength(1);
  pass(600);
  expect(await readRepo(reader)).toEqual({});
});

test("a spent bucket holds up no other bucket and no other token", async () => {
  const { github, reader, seen } = await stub(answer(200, {}, spent("search", 30)), ok);
  await search(reader);
  expect((await failure(search(reader))).code).toBe("rate_limited");
  await readRepo(reader);
  await reader.rest("GET /search/code", { q: "crash" });
  await search(github.reader({ token: "another" }));
  expect(seen).toHaveLength(4);
});

test("the limit itself can still be read", async () => {
  const { reader } = await stub(answer(200, {}, spent("core", 600)));
  await readRepo(reader);
  expect(await reader.rest("GET /rate_limit", {})).toEqual({});
});

test.each([
  ["retry-after", answer(403, {}, { "retry-after": "45" }), "45 s"],
  ["a bare 429", answer(429), "60 s"],
  ["a reset on a clock that differs", answer(403, {}, spent("core", 90, NOW - 7_200_000)), "90 s"],
  ["a wild reset", answer(403, {}, spent("core", 1e9)), "60 minutes"],
  ["a wild retry-after", answer(429, {}, { "retry-after": "soon" }), "60 s"],
])("the wait follows from %s", async (_, refusal, wait) => {
  const { reader } = await stub(refusal);
  expect((await failure(readRepo(reader))).hint).toContain(`in ${wait},`);
});

test("a secondary limit spans buckets, and doubles while it lasts", async () => {
  const { reader, seen } = await stub(secondary);
  const burst = await Promise.all([failure(readRepo(reader)), failure(search(reader))]);
  expect(burst.map(({ hint }) => hint)).toEqual(Array(2).fill(expect.stringContaining("in 60 s")));
  await failure(reader.rest("GET /search/code", { q: "crash" }));
  expect(seen).toHaveLength(2);
  pass(60);
  expect((await failure(readRepo(reader))).hint).toContain("in 2 minutes");
  pass(3600);
  expect((await failure(readRepo(reader))).hint).toContain("in 60 s");
});

test("an anonymous caller learns that a token helps", async () => {
  const { github } = await stub(answer(403, {}, spent("core", 600)));
  expect((await failure(readRepo(github.reader({})))).hint).toContain("With a token");
});
