import { Failure } from "@hubward/core/internal";
import { resolveHost } from "@hubward/github";
import { expect, test } from "vitest";
import { searchIssues } from "./search_issues.ts";

/** The sandbox is laid out as an Enterprise Server, so what only the cloud is asked is tested with no request sent. */
async function searchTypesFor(query, host, { anonymous = false } = {}) {
  const asked = [];
  async function page(_route, { search_type = "lexical" }) {
    asked.push(search_type);
    if (anonymous && search_type === "semantic")
      throw new Failure("unauthenticated", "No token.", { hint: "Set one." });
    return { data: { total_count: 0, incomplete_results: false, items: [] } };
  }
  await searchIssues({ query }, { github: { page }, host: resolveHost(host), page: { size: 30 }, warn: () => {} });
  return asked;
}

test.each([
  ["cart is slow", "github.com", ["semantic"]],
  ["cart is slow", "acme.ghe.com", ["semantic"]],
  ["cart is slow", "git.example.com", ["lexical"]],
  ['is:open label:"good first issue"', "github.com", ["lexical"]],
  ["label:bug OR label:question", "github.com", ["lexical"]],
])("%s on %s", async (query, host, expected) => {
  expect(await searchTypesFor(query, host)).toEqual(expected);
});

test("without a token, words are matched as they are", async () => {
  expect(await searchTypesFor("cart is slow", "github.com", { anonymous: true })).toEqual(["semantic", "lexical"]);
});
