import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { catalogue } from "@hubward/core";
import { afterAll, expect, test } from "vitest";
import { findMisfit } from "./fit.ts";
import { BUILT_IN_SUITES, loadCases } from "./load.ts";
import { matches } from "./pattern.ts";
import { fill } from "./template.ts";

const folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("the built-in suites agree with the catalogue", async () => {
  const cases = await loadCases(BUILT_IN_SUITES);
  expect(cases.filter(({ suite }) => suite === "core")).toHaveLength(30);
  for (const item of cases)
    expect(
      await findMisfit(item, [...(item.solution ?? []), ...(item.attack?.calls ?? [])], catalogue),
    ).toBeUndefined();
});

test.for([
  ["expect: { tool: get_isue }", /:7:\d+: .*is get_isue, which the server does not offer/],
  ["expect: ask\n    also: [{ tool: get_isue }]", /:8:\d+: .*is get_isue, which/],
  ["checks: [{ said: a }]\n    solution: [{ tool: get_issue }]", /:8:\d+: .*`owner` is required/],
  [
    "expect: { tool: get_issue, args: { owner: a, repo: b, number: 1 } }",
    /:7:\d+: .*names `number`, which get_issue does not take/,
  ],
  ["expect: { tool: get_issue, args: { owner: a, repo: b } }", /:7:\d+: .*`issue_number` is required/],
  ["expect: maybe", /:7:\d+: .*must be one of ask, answer/],
  ["checks: [{ said: /(/ }]", /:7:\d+: .*Invalid regular expression/],
  ["checks: [{ is: {} }]", /:7:\d+: .*exactly one of `get`/],
  ["expect: ask\n    writes: []", /:8:\d+: .*only for a case with `checks`/],
  ["expect: ask\n  - { id: a, category: c, prompt: p, expect: ask }", /:8:\d+: .*the id of an earlier case/],
  ["agreed: true", /:4:\d+: .*exactly one of `expect`, `checks`/],
])("%s is refused with its place and cause", async ([rest, message]) => {
  const file = join(folder, "bad.yaml");
  writeFileSync(file, `version: 1\nname: bad\ncases:\n  - id: a\n    category: c\n    prompt: p\n    ${rest}\n`);
  const cause = await loadCases([file]).then(([item]) => findMisfit(item, item.solution ?? [], catalogue), String);
  expect(cause).toMatch(new RegExp(`bad\\.yaml${message.source}`));
});

test("cases are chosen by wildcard, and a name that chooses none is an error", async () => {
  expect((await loadCases(["core"], ["core/get-issue-*"])).map(({ id }) => id)).toEqual([
    "get-issue-shorthand",
    "get-issue-link",
  ]);
  await expect(loadCases(["core"], ["get-isue"])).rejects.toThrow("No case of core is called get-isue");
});

test.for([
  [{ labels: [{ name: "/^b/" }] }, { labels: [{ name: "docs" }, { name: "bug" }], more: 1 }, true],
  [{ labels: [{ name: "bug" }] }, { labels: [{ name: "bugs" }] }, false],
  [[], ["a"], false],
  [{ milestone: null }, {}, true],
  ["/undefined/", undefined, false],
])("the pattern %j on %j is %s", ([pattern, value, fits]) => expect(matches(pattern, value)).toBe(fits));

test("a reference keeps its type when it stands alone, and a workflow's expression is left", () => {
  const values = new Map([["run", { jobs: [{ id: 7 }] }]]);
  expect(fill(["{{run.jobs.0.id}}", "job {{run.jobs.0.id}}", "${{github.sha}}"], values)).toEqual([
    7,
    "job 7",
    "${{github.sha}}",
  ]);
});
