import { expect, test } from "vitest";
import { memoryStore } from "./memory.ts";

test("a value is taken by one caller only", async () => {
  const store = memoryStore();
  await store.put("key", "value", 60_000);
  expect(await store.get("key")).toBe("value");
  expect(await Promise.all([store.take("key"), store.take("key")])).toEqual(["value", undefined]);
});

test("values and counters end with their lifetime, which counting does not extend", async () => {
  let now = 0;
  const store = memoryStore(() => now);
  await store.put("key", "value", 100);
  expect(await store.count("calls", 100)).toBe(1);
  now = 99;
  expect([await store.get("key"), await store.count("calls", 100)]).toEqual(["value", 2]);
  now = 100;
  expect([await store.take("key"), await store.count("calls", 100)]).toEqual([undefined, 1]);
});
