import { expect, test } from "vitest";
import { useSandbox } from "./client.ts";
import { accept } from "./edits.ts";

const { as } = useSandbox();
const [maintainer, outsider] = [as("maintainer"), as("outsider")];
const find = (kind: string, q: string, extra = "", client = maintainer) =>
  client(`GET /search/${kind}?q=${encodeURIComponent(q)}${extra}`, undefined, accept("text-match+json"));
const values = async (member: string, ...args: Parameters<typeof find>) =>
  (await find(...args)).json.items.map((item) => item[member]);

test.each([
  ["quantity", [1]],
  ['"whole cents" OR yen', [5]],
  ["discount codes in:title is:issue NOT combined", [12]],
  ["is:issue is:open label:bug,question -author:contributor", [7, 1]],
  ['label:"good first issue"', [6]],
  ["is:issue is:open no:label no:assignee", [12, 5]],
  ["is:pr review:approved is:unmerged", [16, 14]],
  ["is:pr status:failure review-requested:@me", [17]],
  ["type:Task state:closed", [3]],
  ['reason:"not planned"', [10]],
  ["comments:>=2 created:2026-01-01..2026-12-31", [1]],
  ["field.priority:high,low sort:created-asc", [1, 9]],
  ["is:issue is:closed linked:pr", [8]],
])("issues: %s", async (q, numbers) => {
  expect(await values("number", "issues", `repo:acme/app ${q}`)).toEqual(numbers);
});

test("classic search widens with each repo, and advanced search groups", async () => {
  const advanced = "&advanced_search=true";
  const both = "repo:acme/app repo:acme/internal assignee:maintainer";
  expect([(await values("id", "issues", both)).length, await values("id", "issues", both, advanced)]).toEqual([2, []]);
  expect(await values("number", "issues", "repo:acme/app (label:question OR label:security)", advanced)).toEqual([7]);
  expect(await values("number", "issues", "repo:acme/app label:question OR label:security", advanced)).toEqual([1, 7]);
  expect((await find("issues", "label:question OR label:security")).status).toBe(422);
  expect((await find("issues", "(a OR b", advanced)).status).toBe(422);
});

test("private repositories are searched only by those who can see them", async () => {
  for (const kind of ["issues", "code"]) {
    expect((await find(kind, "confidential")).json.total_count).toBe(1);
    expect((await find(kind, "confidential repo:acme/internal repo:acme/app", "", outsider)).json.total_count).toBe(0);
    expect((await find(kind, "confidential repo:acme/internal", "", outsider)).status).toBe(422);
  }
  expect((await find("code", "total", "", as(null))).status).toBe(401);
});

test("code search reads the default branch, and shows where it matched", async () => {
  const [file] = (await find("code", "item.quantity repo:acme/app")).json.items;
  const [{ fragment, matches }] = file.text_matches;
  expect([file.path, fragment.slice(...matches[0].indices)]).toEqual(["src/cart.js", "item.quantity"]);
  expect(await values("path", "code", "total language:javascript -path:test")).toEqual(["src/cart.js"]);
  expect(await values("path", "code", "filename:ci extension:yml")).toEqual([".github/workflows/ci.yml"]);
  expect(await values("path", "code", "withTax")).toEqual([]);
  expect((await find("code", "language:javascript")).status).toBe(422);
});

test("commits, repositories and users", async () => {
  expect(
    await values("commit", "commits", "prices author:contributor merge:false", "&sort=author-date&order=asc"),
  ).toMatchObject([{ message: "Format prices" }, { message: "Separate thousands in prices" }]);
  expect(await values("full_name", "repositories", "cart")).toEqual(["acme/app"]);
  expect(await values("full_name", "repositories", "app fork:only")).toEqual(["outsider/app"]);
  expect(await values("full_name", "repositories", "org:acme company in:readme")).toEqual(["acme/internal"]);
  expect(await values("login", "users", "type:user contrib")).toEqual(["contributor"]);
  expect(await values("login", "users", "type:org")).toEqual(["acme"]);
});

test.each([
  ["x".repeat(257), ""],
  ["a OR b OR c OR d OR e OR f OR g", ""],
  ["created:yesterday", ""],
  ["a", "&per_page=100&page=11"],
])("refuses a query past GitHub's limits (%#)", async (q, extra) =>
  expect((await find("issues", q, extra)).status).toBe(422),
);
