import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import type { JsonSchema } from "../json-schema.ts";
import { checkDocument, FormatError, parseDocument, readDocument, scenarioSchema } from "./index.ts";

const schema: JsonSchema = {
  type: "object",
  properties: {
    version: { const: 1 },
    rules: {
      type: "array",
      items: {
        type: "object",
        properties: { tool: { type: "string" }, limit: { type: "integer" } },
        required: ["tool"],
        additionalProperties: false,
      },
    },
  },
};

const folder = mkdtempSync(join(tmpdir(), "hubward-formats-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content: string | Buffer) {
  const file = join(folder, "f.yaml");
  writeFileSync(file, content);
  return file;
}

const failure = (reading: Promise<unknown>) =>
  reading.then(
    () => "no error",
    (error) => error.message,
  );

test.each([
  ["YAML", "version: 1\nrules:\n  - tool: |\n      a\n      b\n"],
  ["a byte order mark and CRLF", "\uFEFFversion: 1\r\nrules:\r\n  - tool: |\r\n      a\r\n      b\r\n"],
  ["lone carriage returns", "version: 1\rrules:\r  - tool: |\r      a\r      b\r"],
  ["JSON indented with tabs", '{\n\t"version": 1,\n\t"rules": [\n\t\t{ "tool": "a\\nb\\n" }\n\t]\n}'],
  ["a merged mapping", 'version: 1\nrules: [{ <<: { tool: "a\\nb\\n" } }]'],
])("reads %s", async (_, text) => {
  expect((await readDocument(saved(text), schema)).value).toEqual({ version: 1, rules: [{ tool: "a\nb\n" }] });
});

test("lists every fault with its line and column", async () => {
  const text = "version: 1\nrules:\n  - limit: many\n  - tool: a\n    limt: 2\n";
  expect((await failure(parseDocument(text, schema, "f.yaml"))).split("\n")).toEqual([
    "f.yaml:3:5: `rules[0].tool` is required",
    'f.yaml:3:5: `rules[0].limit` must be of type integer, not "many"',
    "f.yaml:5:5: `rules[1].limt` is not known (known: tool, limit)",
  ]);
});

test.each([
  ["version: 1\nversion: 1", "f:2:1: The key `version` is given twice"],
  ['{"a": {"b": 1, "b": 2}}', "f:1:16: The key `b` is given twice"],
  ["rules:\n\t- tool: a", "f:2:1: Tabs are not allowed"],
  ["rules: [{ tool: *_issue }]", "f:1:17: No anchor `&_issue`"],
  ["rules: &all [*all]", "f:1:14: The alias `*all` is inside its own anchor"],
  ["version: 1\n---\nversion: 1", "f:2:1: A second document"],
  ["# nothing yet\n", "f: The file is empty"],
  ["- a", "f:1:1: The top level must be of type object"],
])("refuses %j", async (text, message) => {
  expect(await failure(parseDocument(text, schema, "f"))).toContain(message);
});

test("refuses aliases that multiply", async () => {
  const levels = Array.from({ length: 9 }, (_, i) => `l${i + 1}: &l${i + 1} [${`*l${i}, `.repeat(9)}]`);
  expect(await failure(parseDocument(`l0: &l0 [x]\n${levels.join("\n")}`, schema, "f"))).toContain(
    "f:7:10: With this one, aliases repeat more than 250,000 values",
  );
});

test.each([
  ["a: 1\nb: " + "[".repeat(4_000_000), "f:2:67: Values are nested more than 64 levels deep"],
  ["a: 1\nb:\n" + "- ".repeat(2_000_000), "f:3:127: Values are nested more than 64 levels deep"],
  ["a: 1\n" + "]".repeat(4_000_000), "f:2:1: "],
  [`a: &a ${"x".repeat(2 ** 20)}\nb: [${"*a,".repeat(99)}]`, "f:2:35: With this one, aliases repeat more than 10 MiB"],
  [
    `a: &a ${"[".repeat(40)}x${"]".repeat(40)}\nb: ${"[".repeat(40)}*a${"]".repeat(40)}`,
    "f:2:44: With this one, aliases nest",
  ],
])("limit %# is named with its line", async (text, message) => {
  expect(await failure(parseDocument(text, schema, "f"))).toContain(message);
});

test("an anchor can be used thousands of times", async () => {
  const text = `rules:\n  - &one { tool: a }\n${"  - *one\n  - { <<: *one }\n".repeat(2000)}`;
  expect((await parseDocument(text, schema, "f")).value).toEqual({ rules: Array(4001).fill({ tool: "a" }) });
});

test("a number in quotes is a number, unless it can be read in two ways", async () => {
  const text = (limit) => `version: "1"\nrules: [{ tool: "7", limit: "${limit}" }]`;
  expect((await parseDocument(text("60"), schema, "f")).value).toEqual({
    version: 1,
    rules: [{ tool: "7", limit: 60 }],
  });
  for (const limit of ["1.000", "010", "", "NaN"])
    expect(await failure(parseDocument(text(limit), schema, "f"))).toContain("must be of type integer");
});

test("a time can be written as an argument's can", async () => {
  const timed = { type: "object", properties: { at: scenarioSchema.$defs.TimeSeed } };
  for (const at of ["2026-01-31 09:00:00Z", "2026-01-31T10:00:00+0100"])
    expect((await parseDocument(`at: ${at}`, timed, "f")).value).toEqual({ at: "2026-01-31T09:00:00Z" });
  expect(await failure(parseDocument("at: 2026-01-31 09:00", timed, "f"))).toContain("must be a date or time");
});

test("another version is the only fault reported", async () => {
  expect(await failure(parseDocument("version: 2\nrules: 3", schema, "f"))).toBe("f:1:1: `version` must be 1, not 2");
});

test("names why a file cannot be read", async () => {
  expect(await failure(readDocument(join(folder, "absent"), schema))).toContain("no such file");
  expect(await failure(readDocument(folder, schema))).toContain("a folder");
  expect(await failure(readDocument(saved(Buffer.from("\uFEFFversion: 1", "utf16le")), schema))).toContain(
    "save it as UTF-8",
  );
  const large = saved("");
  truncateSync(large, 10 * 1024 * 1024 + 1);
  expect(await failure(readDocument(large, schema))).toContain("the limit is 10 MiB");
});

test("faults found later get their place too", async () => {
  const fault = { path: ["rules", 0, "tool"], problem: "names no tool" };
  const error = (await parseDocument("rules:\n  - { limit: 1, tool: a }", schema, "f")).errorFor([fault]);
  expect(error).toBeInstanceOf(FormatError);
  expect(error.faults).toEqual([{ line: 2, column: 17, cause: "`rules[0].tool` names no tool" }]);
  expect((await checkDocument({}, schema, "value")).errorFor([fault]).message).toBe(
    "value: `rules[0].tool` names no tool",
  );
});

test.each([
  ["```yaml\nversion: 1\n```\n", "Markdown fence"],
  ['// note\n{\n  "version": 1\n}\n', "start it with #"],
  ["version:\u00A01\nrules: []\n", "non-breaking space"],
])("what pasting left in %j is named", async (text, cause) => {
  expect(await failure(parseDocument(text, schema, "f"))).toContain(cause);
});
