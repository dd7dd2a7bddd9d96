import { catalogue, confineQuery, Failure, normalise, parseResourceUri, parseWebUrl, validate } from "@hubward/core";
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
  ["a preview", 2000, (n) => times(n, (i) => `line ${i}\n`).join(""), (content) => dryRun("create_or_update_file", { path: "new.txt", branch: "main", message: "Add", content })],
];

/** Processor time, and the least of three tries, so that a busy machine does not count. */
async function cost(work, input) {
  const tries = [];
  while (tries.length < 3) {
    const before = process.cpuUsage();
    try {
      await work(input);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
    const { user, system } = process.cpuUsage(before);
    tries.push((user + system) / 1000);
  }
  return Math.min(...tries);
}

test.for(WORK)("%s: ten times the size takes about ten times as long", async ([, size, make, work]) => {
  const usual = await cost(work, make(size));
  const large = await cost(work, make(10 * size));
  // Quadratic work takes a hundred times as long. The constant covers a collection of garbage.
  expect(large).toBeLessThan(30 * usual + 50);
});
