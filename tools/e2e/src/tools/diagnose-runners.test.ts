import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const ASSERTS = ["should round", "500 !== 100", "test/cart.js:5:", "'EUR'", "'USD'", "test/cart.js:8:"];
const THROWS = ["reading 'name'", "src/cart.js:3:", "Total: 12", "Total: 21", "stock is below zero"];
/** Each failure's message, and its file and line, as the projects' sources have them. */
const WANTED = {
  "node-tap-1": ASSERTS,
  "node-tap-2": [...THROWS, "test/cart.js:11:", "test/cart.js:13:"],
  "node-spec-1": ASSERTS,
  "node-spec-2": [...THROWS, "test/cart.js:11:", "test/cart.js:13:"],
  "mocha-1": ASSERTS,
  "mocha-2": [...THROWS, "test/cart.js:11:", "test/cart.js:13:"],
  "jest-1": ["should round", "Expected: 100", "Received: 500", "cart.test.js:5:", '"EUR"', '"USD"', "cart.test.js:8:"],
  "jest-2": [
    ...THROWS,
    "cart.test.js:11:",
    "cart.test.js:13:",
    "Cannot find module '../src/gateway'",
    "pay.test.js:1:",
  ],
  "vitest-1": ["should round", "expected 500 to be 100", "cart.test.mjs:5:", '"EUR"', '"USD"', "cart.test.mjs:8:"],
  "vitest-2": [...THROWS, "cart.test.mjs:11:", "cart.test.mjs:13:", "../src/gateway.js", "pay.test.mjs:1:"],
  "pytest-1": ["test_rounds", "assert 500 == 100", "test_cart.py:9:", "'EUR'", "test_cart.py:14:"],
  "pytest-2": [
    "database is not up",
    "test_cart.py:10:",
    "KeyError: 'user'",
    "\ncart.py:8:",
    "DID NOT RAISE",
    "test_cart.py:19:",
  ],
  "go-1": ["TestTotal/rounds", "cart_test.go:17: Total(100, 5) = 500, want 100"],
  "go-2": [
    "cart_test.go:16: receipt differs",
    'want "21"',
    "index out of range",
    "cart.go:6",
    "tax.go:4:9: undefined: percent",
  ],
  "cargo-1": ["InvalidDigit", "src/lib.rs:13:", "left: 500", "right: 100", "src/lib.rs:9:"],
  "cargo-2": [
    "mismatched types",
    "src/lib.rs:8:",
    "expected `String`, found `u32`",
    "cannot find value `discount`",
    "src/lib.rs:9:",
  ],
  "maven-1": ["expected: <100> but was: <500>", "CartTest.java:7"],
  "maven-2": ["Index 0 out of bounds", "Cart.java:5", "but nothing was thrown", "CartTest.java:10"],
  "tsc-1": ["src/cart.ts(1,14): error TS2322", "src/cart.ts(3,14)", "'price.cents' are incompatible"],
  "tsc-2": ["src/cart.ts:1:21", "'./gateway'", "src/cart.ts:3:10", "possibly 'undefined'", "src/tax.ts:5:"],
  "eslint-1": ["src/cart.js\n  26:7", "'discount' is assigned a value but never used"],
  "eslint-2": ["src/broken.js\n  1:12", "Parsing error", "src/tax.js\n", "eqeqeq", "27:1", "'charge' is not defined"],
};

const logOf = (name) => readFileSync(new URL(`runner-logs/${name}.txt`, import.meta.url), "utf8");
const eachLine = (log, change) => log.split("\n").map(change).join("\n");
const DRESSES = {
  plain: (log) => log,
  "on Windows": (log) => log.replaceAll("\n", "\r\n"),
  "under turbo": (log) => eachLine(log, (line) => `@acme/cart:test: ${line}`),
  // The setup actions of Node and Go have the runner mark such lines.
  "with problem matchers": (log) =>
    eachLine(log, (line) => (/\.go:\d+:|error TS|\d:\d+.* {2}.*error.* {2}/.test(line) ? `##[error]${line}` : line)),
};

const COVERED = `  1 failing

  1) cart total
       should round:
     AssertionError [ERR_ASSERTION]: expected 500 to equal 100
      at Context.<anonymous> (test/cart.js:22:10)
      at process.processImmediate (node:internal/timers:483:21)

${" cart.js   |   83.33 |      100 |      75 |   83.33 | 3\n".repeat(14)}`;
const typeErrors = (last) =>
  Array.from(
    { length: 100 },
    (_, i) => `a.ts(${i + 1},1): error TS2304: Cannot find name '${i === 99 ? last : "x"}'.\n`,
  ).join("");
const elsewhere = (log, i) =>
  log
    .replaceAll(/\d+\.\d+ms/g, `${i}.5ms`)
    .replaceAll(/\/home\/runner\/work\/cart\/cart\S*/g, (path) =>
      i % 2 ? path.replace("/home/runner/work", "D:/a").replaceAll("/", "\\") : path,
    );

const job = (name, log) => ({ name, conclusion: "failure", steps: [{ run: "make test", log }] });
const RUNS = {
  ...Object.fromEntries(
    Object.keys(WANTED).flatMap((name) =>
      Object.entries(DRESSES).map(([dress, wear]) => [`${name} ${dress}`, [job("test", wear(logOf(name)))]]),
    ),
  ),
  covered: [job("test", COVERED)],
  killed: [job("test", `${logOf("mocha-1")}Killed\n`)],
  many: [job("one", typeErrors("y")), job("two", typeErrors("z"))],
  matrix: [
    ...Array.from({ length: 8 }, (_, i) => job(`test (${i})`, elsewhere(logOf("node-spec-1"), i))),
    job("test (other)", logOf("node-spec-1").replaceAll("500", "501")),
  ],
  wide: Array.from({ length: 40 }, (_, i) => job(`shard ${i}`, `Error: no space left (${i}ms)\n`)),
};

const hub = await useHub({
  scenario: {
    version: 1,
    users: [{ login: "acme" }],
    repositories: [
      {
        name: "acme/app",
        commits: [{ message: "Start", files: { ".github/workflows/ci.yml": "on: push\njobs: { test: {} }\n" } }],
        runs: Object.values(RUNS).map((jobs) => ({ workflow: "ci.yml", jobs })),
      },
    ],
  },
});
const { workflow_runs } = await hub.github("GET /repos/acme/app/actions/runs?per_page=100");
const argsFor = (name) => ({ ...APP, run_id: workflow_runs.toReversed()[Object.keys(RUNS).indexOf(name)].id });
const diagnose = async (name) => (await hub.call("diagnose_ci", argsFor(name))).items;
const textOf = ({ error_lines }) => error_lines.map(({ text }) => text).join("\n");

test.for(Object.entries(WANTED))("%s keeps each failure's message and place", async ([name, wanted]) => {
  for (const dress of Object.keys(DRESSES)) {
    const [item] = await diagnose(`${name} ${dress}`);
    const text = textOf(item).replaceAll(/^(?:##\[error\]|@acme\/cart:test: )/gm, "");
    expect
      .soft(
        wanted.filter((part) => !text.includes(part)),
        `${dress}:\n${text}`,
      )
      .toEqual([]);
    expect.soft(text, dress).not.toMatch(/% Stmts|part\d+\.js|payment.* fails|node:internal/);
    expect.soft(item.error_lines.length, dress).toBeLessThanOrEqual(45);
  }
});

describe("what is left out", () => {
  test("is the coverage table, not the assertion above it, and is counted", async () => {
    const [item] = await diagnose("covered");
    expect(textOf(item).split("\n")).toEqual([
      ...COVERED.split("\n").filter(Boolean).slice(0, 5),
      "##[error]Process completed with exit code 1.",
    ]);
    expect(item.other_lines).toBe(15);
  });

  test("is not a crash after the report", async () => {
    expect(textOf((await diagnose("killed"))[0])).toContain("Killed");
  });

  test("still tells two jobs apart", async () => {
    expect(await diagnose("many")).toMatchObject([{ omitted_failures: 40 }, { omitted_failures: 40 }]);
  });
});

describe("jobs that fail alike", () => {
  test("are one item, whatever their system and timing, but not with another value", async () => {
    const items = await diagnose("matrix");
    expect(items.map(({ name, same_in = [] }) => [name, same_in.length])).toEqual([
      ["test (0)", 7],
      ["test (other)", 0],
    ]);
  });

  test("are each named once, over as many pages as it takes", async () => {
    const items = (await hub.pages("diagnose_ci", argsFor("wide"))).flatMap((page) => page.items);
    expect(items).toHaveLength(2);
    expect(items.flatMap((item) => [item, ...item.same_in]).map(({ name }) => name)).toEqual(
      RUNS.wide.map(({ name }) => name),
    );
  });
});
