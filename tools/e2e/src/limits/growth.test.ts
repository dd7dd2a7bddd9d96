import { GCProfiler, getHeapStatistics } from "node:v8";
import { catalogue, normalise, validate } from "@hubward/core";
import { confineQuery, Failure, parseResourceUri, parseWebUrl } from "@hubward/core/internal";
import { parseDocument } from "@hubward/core/formats";
import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["default", "essentials"] });

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const accept = (name, args) => validate(catalogue.get(name), normalise(catalogue.get(name), args));
const confine = (advanced) => (query) => confineQuery(query, ["acme/app"], { advanced });
const dryRun = (name, args) => hub.call(name, { ...APP, ...args, confirm: false });

async function readBody(body) {
  const lift = hub.sandbox.inject({ headers: { etag: '"new"' }, rewrite: (issue) => ({ ...issue, body }) });
  await hub.call("get_issue", { ...APP, issue_number: 1 }).finally(lift);
}

/** What is done, its usual size, the input of a size, and the work. */
// prettier-ignore
const WORK = [
  ["unknown arguments", 900, (n) => Object.fromEntries(times(n, (i) => [`key${i}`, i])), (args) => accept("list_issues", args)],
  ["faults in a list of unions", 900, (n) => ({ labels: times(n, (i) => (i % 2 ? true : {})) }), (args) => accept("update_issue_labels", args)],
  ["files to push", 300, (n) => ({ files: times(n, (i) => ({ path: `f${i}`, content: "x" })) }), (args) => accept("push_files", args)],
  ["a query of one word", 20_000, (n) => "a-".repeat(n), confine(false)],
  ["a query of escapes", 1000, (n) => 'a:"\\'.repeat(n), confine(false)],
  ["a query of places", 200, (n) => "(repo:acme/app) ".repeat(n), confine(true)],
  ["a link of dots", 20_000, (n) => `github.com/acme/app/compare/${"a...".repeat(n)}a..b`, parseWebUrl],
  ["a link of slashes", 20_000, (n) => `github.com/acme/app/blob${"/".repeat(n)}%0A`, parseWebUrl],
  ["a URI", 20_000, (n) => `repo://acme/app/refs/heads${"/contentsx".repeat(n)}`, parseResourceUri],
  ["a YAML file", 200, (n) => times(n, (i) => `key${i}: [a, b]\n`).join(""), (text) => parseDocument(text, {}, "file")],
  ["a body of invisible characters", 1500, (n) => "م\u200D\u200F\u{E0061}👩\uFE0F".repeat(n), readBody],
  ["a preview", 2000, (n) => times(n, (i) => `line ${i}\n`).join(""), (content) => dryRun("create_or_update_file", { path: "new.txt", branch: "main", bypass_rules: true, message: "Add", content })],
];

const MB = 1_000_000;

/**
 * Counts all that is allocated on the heap from now on, garbage too. That bounds the peak, whenever the collector may run.
 * Buffers are left out, since another thread frees them at any moment.
 */
function countAllocation() {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  return () => {
    const kept = getHeapStatistics().used_heap_size - before;
    const freed = ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
    return profiler.stop().statistics.reduce((sum, collection) => sum + freed(collection), kept);
  };
}

/** Of three tries the least processor time, so that a busy machine does not count, and the median memory. */
async function cost(work, input) {
  const [ms, bytes] = [[], []];
  while (ms.length < 3) {
    const [allocated, before] = [countAllocation(), process.cpuUsage()];
    try {
      await work(input);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
    const { user, system } = process.cpuUsage(before);
    ms.push((user + system) / 1000);
    bytes.push(allocated());
  }
  // Below a megabyte the count is mostly noise.
  return { ms: Math.min(...ms), bytes: Math.max(MB, bytes.toSorted((a, b) => a - b)[1]) };
}

/** Quadratic work costs a hundred times as much. The constants cover a collection of garbage, and the compiler. */
async function excesses(size, make, work) {
  const usual = await cost(work, make(size));
  const large = await cost(work, make(10 * size));
  return Object.entries({ ms: 50, bytes: 2 * MB }).flatMap(([unit, constant]) =>
    large[unit] < 30 * usual[unit] + constant ? [] : `${usual[unit]}, then ${large[unit]} ${unit}`,
  );
}

test.for(WORK)("%s: ten times the size takes about ten times the time and memory", async ([, size, make, work]) => {
  expect(await excesses(size, make, work)).toEqual([]);
});

test("memory that grows with the square of the size is noticed", async () => {
  const copies = (list) => list.map(() => [...list]);
  expect(await excesses(300, (n) => times(n, String), copies)).toContainEqual(expect.stringContaining("bytes"));
});
