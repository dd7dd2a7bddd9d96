import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();

const found = async (tool, args) =>
  (await hub.call(tool, args)).items.map(({ repository, number }) => `${repository}#${number}`).toSorted();

describe("issues and pull requests", () => {
  test("are found apart", async () => {
    expect(await found("search_issues", { query: "sales tax" })).toEqual(["acme/app#9"]);
    expect(await found("search_pull_requests", { query: "sales tax" })).toEqual(["acme/app#17"]);
  });

  test("stay within the kind and the repository on both sides of an OR", async () => {
    const query = "label:question OR label:security OR label:documentation";
    expect(await found("search_issues", { query, ...APP })).toEqual(["acme/app#6", "acme/app#7"]);
    expect(await found("search_issues", { query, owner: "acme" })).toEqual([
      "acme/app#6",
      "acme/app#7",
      "acme/internal#1",
    ]);
  });

  test("are searched for in either of two repositories", async () => {
    const query = "repo:acme/app repo:acme/internal assignee:maintainer";
    expect(await found("search_issues", { query })).toEqual(["acme/app#1", "acme/internal#1"]);
  });

  test("follow a query's own repository, unless the arguments name another", async () => {
    const query = "repo:acme/internal";
    expect(await hub.call("search_issues", { query })).toMatchObject({ items: [{ repository: "acme/internal" }] });
    expect((await hub.fail("search_issues", { query, ...APP })).message).toContain("beyond acme/app");
  });

  test("have bodies and other members only if fields asks", async () => {
    const args = { query: "label:bug is:open", ...APP };
    expect((await hub.call("search_issues", args)).items[0]).not.toHaveProperty("body");
    expect(
      (await hub.call("search_issues", { ...args, fields: ["body", "type", "assignee", "repository_url"] })).items,
    ).toEqual([
      {
        body: expect.stringContaining("returns 250"),
        type: "Bug",
        assignee: "maintainer",
        repository_url: `${hub.sandbox.url}/acme/app`,
      },
    ]);
  });

  test("page in the order asked for", async () => {
    const pages = await hub.pages("search_issues", {
      query: "is:open",
      ...APP,
      sort: "created",
      order: "asc",
      perPage: 3,
    });
    expect(pages.flatMap(({ items }) => items.map(({ number }) => number))).toEqual([1, 2, 4, 5, 6, 7, 9, 12]);
  });
});

test("GitHub's own caps are pointed out", async () => {
  hub.sandbox.inject({ route: "/search/commits", body: { total_count: 5000, incomplete_results: true, items: [] } });
  const { warnings } = await hub.call("search_commits", { query: "fix" });
  expect(warnings).toEqual([expect.stringContaining("timed out"), expect.stringContaining("first 1000")]);
});

test("users and organizations are found apart, unless the query names a type", async () => {
  expect((await hub.call("search_users", { query: "acme in:login" })).items).toEqual([]);
  expect((await hub.call("search_users", { query: "acme in:login type:org" })).items).toMatchObject([
    { login: "acme" },
  ]);
});

test("repositories have more members without minimal_output, but still no API URL", async () => {
  const first = async (args) => (await hub.call("search_repositories", { query: "topic:checkout", ...args })).items[0];
  const [minimal, full] = [await first({}), await first({ minimal_output: false })];
  expect(minimal).not.toHaveProperty("owner");
  expect(full).toMatchObject({ ...minimal, owner: { login: "acme" }, visibility: "public" });
  expect(JSON.stringify(full)).not.toContain("api/v3");
});
