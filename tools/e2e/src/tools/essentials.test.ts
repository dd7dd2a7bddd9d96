import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["essentials"] });
const numbersOf = ({ items }) => items.map(({ number }) => number);

describe("list_issues", () => {
  test("fills each page with issues alone, and has next exactly while there are more", async () => {
    const pages = await hub.pages("list_issues", { ...APP, perPage: 4 });
    expect(pages.map(numbersOf)).toEqual([
      [12, 11, 10, 9],
      [8, 7, 6, 5],
      [4, 3, 2, 1],
    ]);
  });

  test("leaves out bodies unless fields asks", async () => {
    const args = { ...APP, direction: "asc", perPage: 1 };
    expect((await hub.call("list_issues", args)).items[0]).not.toHaveProperty("body");
    expect((await hub.call("list_issues", { ...args, fields: ["body"] })).items).toEqual([
      { body: expect.stringContaining("returns 250") },
    ]);
  });

  test("takes several labels as any of them, with rows as for one", async () => {
    const pages = await hub.pages("list_issues", { ...APP, labels: ["bug", "question"], perPage: 2 });
    expect(pages.map(numbersOf)).toEqual([[8, 7], [1]]);
    expect(pages[0].total).toBe(3);
    expect(pages[1].items).toEqual((await hub.call("list_issues", { ...APP, labels: ["bug"], state: "open" })).items);
  });

  test("filters by issue fields, named in any case", async () => {
    const filtered = (field_name, value) => ({ ...APP, field_filters: [{ field_name, value }] });
    expect(numbersOf(await hub.call("list_issues", filtered("priority", "low")))).toEqual([9]);
    expect(numbersOf(await hub.call("list_issues", filtered("Estimate", 1)))).toEqual([1]);
    expect((await hub.fail("list_issues", filtered("Priority", "Now"))).message).toContain("High, Medium, Low");
  });
});

describe("get_issue", () => {
  test("names the parent and the pull requests that close it", async () => {
    expect(await hub.call("get_issue", { ...APP, issue_number: 4 })).toMatchObject({
      has_parent: true,
      parent: { number: 2, state: "open", repository: "acme/app" },
      closed_by_pull_requests: { total_count: 1, references: [{ number: 13 }] },
    });
  });

  test("works without a token on a public repository, and says what it could not get", async () => {
    const anonymous = await hub.connect({ as: null });
    expect(await anonymous.call("get_issue", { ...APP, issue_number: 1 })).toMatchObject({
      number: 1,
      warnings: [expect.stringContaining("unauthenticated")],
    });
    expect(await anonymous.fail("get_issue", { ...APP, repo: "internal", issue_number: 1 })).toMatchObject({
      code: "not_found",
    });
  });

  test("carries no API URL, avatar or empty member", async () => {
    expect(JSON.stringify(await hub.call("get_issue", { ...APP, issue_number: 10 }))).not.toMatch(
      /api\/v3|avatar|null|""|\[]|{}/,
    );
  });
});

test("create_issue reports the labels that GitHub dropped", async () => {
  const outsider = await hub.connect({ as: "outsider" });
  const result = await outsider.write("create_issue", { ...APP, title: "Idea", labels: ["bug"] });
  expect(result).toMatchObject({ written: true, warnings: [expect.stringContaining("`labels`")] });
  expect(result).not.toHaveProperty("labels");
});

describe("close_issue", () => {
  test("asks nobody and sends nothing when the issue is closed already", async () => {
    expect(await hub.call("close_issue", { ...APP, issue_number: 3 })).toMatchObject({
      written: false,
      reason: "unchanged",
      state: "closed",
    });
    expect(hub.mutations()).toEqual([]);
  });

  test("does not close a pull request", async () => {
    expect((await hub.fail("close_issue", { ...APP, issue_number: 16, confirm: true })).message).toContain(
      "is a pull request",
    );
    expect(hub.mutations()).toEqual([]);
  });
});

describe("merge_pull_request", () => {
  test("merges only the expected head", async () => {
    const args = { ...APP, pullNumber: 16, merge_method: "squash", confirm: true };
    const { head } = await hub.call("get_pull_request", { ...APP, pullNumber: 16 });
    expect(await hub.fail("merge_pull_request", { ...args, expectedHeadSha: "0".repeat(40) })).toMatchObject({
      code: "stale",
    });
    expect(hub.mutations()).toEqual([]);
    const { sha } = await hub.write("merge_pull_request", { ...args, expectedHeadSha: head.sha.slice(0, 7) });
    expect(await hub.github("GET /repos/acme/app/commits/main")).toMatchObject({ sha, parents: [{}] });
  });

  test.for([
    [13, "conflicts"],
    [18, "draft"],
  ])("refuses #%i before asking anyone", async ([pullNumber, reason]) => {
    expect(await hub.fail("merge_pull_request", { ...APP, pullNumber })).toMatchObject({
      code: "conflict",
      message: expect.stringContaining(reason),
    });
  });
});

describe("search_code", () => {
  const repositoriesOf = async (args) =>
    [...new Set((await hub.call("search_code", args)).items.map(({ repository }) => repository))].toSorted();

  test("is scoped by owner and repository", async () => {
    expect(await repositoriesOf({ query: "the", owner: "acme" })).toEqual(["acme/app", "acme/internal"]);
    expect(await repositoriesOf({ query: "the", ...APP })).toEqual(["acme/app"]);
  });

  test("refuses a query that would widen the scope", async () => {
    expect((await hub.fail("search_code", { query: "the repo:acme/internal", ...APP })).message).toContain(
      "reaches beyond acme/app",
    );
  });
});
