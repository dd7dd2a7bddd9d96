import { describe, expect, test } from "vitest";
import { readWords } from "../options/words.ts";
import { argumentsFrom, refuseShared } from "./arguments.ts";
import { consentFor } from "./consent.ts";

const properties = {
  title: { type: "string" },
  pullNumber: { type: "integer" },
  issue_number: { type: "number" },
  draft: { type: "boolean" },
  labels: { type: "array", items: { type: "string" } },
  fields: { type: "array", items: { enum: ["a", "b"] } },
  ids: { type: "array", items: { type: "integer" } },
  files: { type: "array", items: { type: "object" } },
  inputs: { type: "object" },
  limit: { anyOf: [{ type: "integer" }, { type: "null" }] },
  anything: {},
  features: { type: "string" },
  confirm: { type: "boolean" },
};
const tool = { name: "tool", inputSchema: { type: "object", properties } };
const flags = (line) => readWords(line.split(" "), () => true);

test.each([
  ["--title 007 --pull-number 7 --issue-number 1.5", { title: "007", pullNumber: 7, issue_number: 1.5 }],
  ["--pullNumber 7 --issue_number -2 --title=", { pullNumber: 7, issue_number: -2, title: "" }],
  ["--draft", { draft: true }],
  ["--draft false", { draft: false }],
  ["--no-draft", { draft: false }],
  ['--labels [bug] --labels ["a,b","c"]', { labels: ["[bug]", "a,b", "c"] }],
  ["--labels []", { labels: [] }],
  ["--fields a,b --ids 1,2 --ids [3]", { fields: ["a", "b"], ids: [1, 2, 3] }],
  ['--files {"a":1,"b":2} --files [{"c":3}]', { files: [{ a: 1, b: 2 }, { c: 3 }] }],
  ['--inputs {"a":[1]} --limit 5', { inputs: { a: [1] }, limit: 5 }],
  ["--anything true", { anything: true }],
  ["--anything word", { anything: "word" }],
])("%s", (line, expected) => {
  expect(argumentsFrom(tool, flags(line))).toEqual(expected);
});

test.each([
  ["--titel x", "tool has no --titel. It takes --title, --pull-number, --issue-number,"],
  ["--title", "--title needs a value."],
  ["--no-title", "has no --no-title"],
  ["--title a --title b", "--title was given 2 times"],
  ["--pull-number 1.5", '--pull-number must be a whole number, not "1.5".'],
  ["--pull-number=", "must be a whole number"],
  ["--issue-number 9007199254740993", "must be a number"],
  ["--draft perhaps", "must be true or false"],
  ["--labels a,b", "could mean one item or several"],
  ['--labels ["a"', "must be a JSON array"],
  ["--inputs [1]", "must be a JSON object"],
])("%s is refused", (line, message) => {
  expect(() => argumentsFrom(tool, flags(line))).toThrow(message);
});

test("a flag that both the command and the tool have is refused", () => {
  expect(() => refuseShared(tool, flags("--features a"))).toThrow("Both hubward and tool have --features");
  expect(() => refuseShared(tool, flags("--confirm none --sandbox"))).not.toThrow();
});

describe("consent", () => {
  const ungated = { name: "ungated", inputSchema: { type: "object" } };

  test.each([
    [{}, {}, {}],
    [{}, { yes: true }, { confirm: true }],
    [{ confirm: false }, { yes: true }, {}],
    [{ confirm: true }, { yes: true, dryRun: true }, { confirm: false }],
  ])("%j with %j adds %j", (given, consent, added) => {
    expect(consentFor(tool, given, consent)).toEqual(added);
  });

  test("a dry run is refused where it would write", () => {
    expect(() => consentFor(ungated, {}, { dryRun: true })).toThrow("would write even on a dry run");
    expect(consentFor({ ...ungated, annotations: { readOnlyHint: true } }, {}, { dryRun: true })).toEqual({});
    expect(consentFor(ungated, {}, { yes: true })).toEqual({});
  });
});

test("a GitHub tool's flags take its other names, and leave a number's spelling to the server", () => {
  const commits = { ...tool, name: "list_commits", inputSchema: { properties: { sha: { type: "string" } } } };
  expect(argumentsFrom(commits, flags("--branch side"))).toEqual({ sha: "side" });
  expect(argumentsFrom(tool, flags("--pull-number #7"))).toEqual({ pullNumber: "#7" });
});
