import { expect, test, vi } from "vitest";
import { answer, connect, openIssue, readRepo, serve, TOKEN } from "../test/stub.ts";

const limited = { "x-ratelimit-limit": "5000" };

/** Time stands still, so that every write seems to come at the same moment. */
async function stopped(...answers) {
  const sleeps = [];
  const clock = { now: () => 0, sleep: async (milliseconds) => void sleeps.push(milliseconds) };
  const served = await serve(...answers);
  const { github, reader } = connect(served.origin, { clock });
  await readRepo(reader);
  const write = (token = TOKEN) => openIssue(github.writer({ token }));
  return { ...served, github, sleeps, write };
}

test("of writes side by side, those whose turn is over 5 s away are not sent, and another token is not held up", async () => {
  const { write, sleeps, seen } = await stopped(answer(200, {}, limited));
  const outcomes = await Promise.allSettled(Array.from({ length: 17 }, () => write()));
  expect(sleeps).toEqual([1000, 2000, 3000, 4000, 5000]);
  const refused = { reason: { code: "rate_limited", details: { retry_after_seconds: 6 } } };
  expect(outcomes.slice(15)).toMatchObject([refused, refused]);
  expect(seen).toHaveLength(1 + 15);
  await write("another");
  expect(sleeps).toHaveLength(5);
});

test("a write of many requests keeps the pace and is not cut", async () => {
  const { github, sleeps } = await stopped(answer(200, {}, limited));
  const writer = github.writer({ token: TOKEN });
  for (let n = 0; n < 20; n++) await openIssue(writer);
  expect(sleeps).toHaveLength(10);
});

test.each([
  ["names no limit", {}],
  ["limits in name only", { "x-ratelimit-limit": "1000000" }],
])("a host that %s is not paced until it refuses a request", async (_, headers) => {
  const ok = answer(200, {}, headers);
  const { write, sleeps } = await stopped(...Array(21).fill(ok), answer(429, {}, { "retry-after": "0" }), ok);
  for (let n = 0; n < 20; n++) await write();
  expect(sleeps).toEqual([]);
  for (let n = 0; n < 11; n++) await write();
  expect(sleeps.at(-1)).toBe(1000);
});

test("a token has at most 90 requests under way, over all its calls", async () => {
  const ok = answer(200, {}, limited);
  const held = [];
  const { github } = await stopped(ok, (response) => held.push(response));
  const reads = Array.from({ length: 100 }, () => readRepo(github.reader({ token: TOKEN })));
  await vi.waitUntil(() => held.length >= 90, 10_000);
  // This one leaves after all of them, so any that had left would have arrived too.
  reads.push(readRepo(github.reader({ token: "another" })));
  await vi.waitUntil(() => held.some(({ req }) => req.headers.authorization === "Bearer another"), 10_000);
  expect(held).toHaveLength(91);
  for (const response of held.splice(0)) ok(response);
  await vi.waitUntil(() => held.length === 10, 10_000);
  for (const response of held) ok(response);
  await Promise.all(reads);
});
