import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const confinedTo = (...repos) =>
  hub.connect({ repos, confirm: "none", features: ["issue_dependencies", "pull_requests_granular"] });
const [app, internal] = [await confinedTo("Acme/App"), await confinedTo("acme/inter*")];
const REFUSED = { code: "repo_not_allowed" };
const repositoriesOf = ({ items }) => [...new Set(items.map(({ repository }) => repository))];

test("a pattern that names no repository stops the start", () => {
  expect(() => hub.service({ repos: ["acme"] })).toThrow("owner/*");
});

describe("a search", () => {
  test.for([
    "key",
    "org:acme key",
    "key OR quantity",
    "repo:acme/app quantity OR key",
    "NOT repo:acme/app OR key",
    '"C:\\temp" OR key',
  ])("for %j finds and counts nothing outside", async (query) => {
    const result = await app.call("search_issues", { query });
    expect(repositoriesOf(result).filter((name) => name !== "acme/app")).toEqual([]);
    expect([result.total, result.warnings]).toEqual([result.items.length, undefined]);
  });

  test("still finds what is inside", async () => {
    expect(repositoriesOf(await hub.call("search_issues", { query: "key OR quantity" }))).toHaveLength(2);
    expect(repositoriesOf(await app.call("search_issues", { query: "key OR quantity" }))).toEqual(["acme/app"]);
  });

  test.for([
    "repo:acme/internal key",
    'REPO:"acme/internal" key',
    "repo:acme/app,acme/internal key",
    "user:outsider key",
    "user:@me key",
  ])("that names %j is refused", async (query) => {
    for (const tool of ["search_issues", "search_code", "search_commits", "search_repositories"]) {
      expect(await app.fail(tool, { query })).toMatchObject(REFUSED);
    }
    expect(hub.sandbox.journal).toEqual([]);
  });

  test("cannot close our parentheses", async () => {
    expect(await app.fail("search_issues", { query: "x)) OR ((key" })).toMatchObject({ code: "invalid_arguments" });
  });

  test.for([
    ["search_code", "the"],
    ["search_code", "org:acme the"],
    ["search_issues", "key OR quantity"],
  ])("under a glob, %s for %j finds and counts nothing outside", async ([tool, query]) => {
    const result = await internal.call(tool, { query });
    expect(repositoriesOf(result)).toEqual(["acme/internal"]);
    expect([result.total, result.warnings]).toEqual([result.items.length, undefined]);
  });
});

test("a former name leads nowhere that the present one may not, by REST or GraphQL", async () => {
  const cart = { owner: "acme", repo: "cart" };
  const formerly = await confinedTo("acme/cart");
  expect(await formerly.fail("list_branches", cart)).toMatchObject(REFUSED);
  expect(await formerly.fail("list_discussions", cart)).toMatchObject(REFUSED);
  expect(await formerly.fail("create_issue", { ...cart, title: "x" })).toMatchObject(REFUSED);
  expect(hub.mutations().filter(({ status }) => status !== 307)).toEqual([]);
  expect((await (await confinedTo("acme/*")).call("list_branches", cart)).items).not.toEqual([]);
});

test("a node id is placed before it is used", async () => {
  const { items } = await app.call("pull_request_read", { ...APP, pullNumber: 17, method: "get_review_comments" });
  const args = { threadID: items.find(({ is_resolved }) => !is_resolved).id };
  const error = await internal.fail("resolve_review_thread", args);
  expect(error).toMatchObject(REFUSED);
  expect(error.message).not.toContain("acme/app");
  expect(hub.mutations()).toEqual([]);
  expect(await app.call("resolve_review_thread", args)).toMatchObject({ written: true });
});

test("a second repository in an argument must be allowed too", async () => {
  const { id } = await hub.github("GET /repos/acme/internal/issues/1");
  const calls = [
    ["sub_issue_write", { method: "add", issue_number: 2, sub_issue_id: id }],
    ["sub_issue_write", { method: "add", issue_number: 2, sub_issue_id: id, confirm: false }],
    [
      "issue_dependency_write",
      { method: "add", type: "blocking", issue_number: 1, related_repo: "internal", related_issue_number: 1 },
    ],
    ["fork_repository", {}],
    ["fork_repository", { confirm: false }],
    ["update_pull_request_branch", { pullNumber: 19, confirm: false }],
    ["create_pull_request", { title: "x", head: "outsider:main", base: "changelog", confirm: false }],
    ["create_pull_request", { title: "x", head: "outsider:fix-typo", base: "changelog" }],
    ["compare_refs", { base: "main", head: "outsider:fix-typo" }],
  ];
  for (const [tool, args] of calls) expect(await app.fail(tool, { ...APP, ...args }), tool).toMatchObject(REFUSED);
  expect(hub.mutations()).toEqual([]);
});

test("a linked issue of another repository is withheld", async () => {
  const { id } = await hub.github("GET /repos/acme/app/issues/7");
  await hub.github("POST /repos/acme/internal/issues/1/sub_issues", { sub_issue_id: id });
  const args = { ...APP, issue_number: 7 };
  expect(await hub.call("get_issue", args)).toHaveProperty("parent.repository", "acme/internal");
  expect(JSON.stringify(await app.call("get_issue", args))).not.toMatch(/internal|payment/);
});

test("a new repository needs an allowed name, and nobody is asked about a write to none", async () => {
  const user = () => expect.unreachable();
  const asking = await hub.connect({ repos: ["acme/svc-*"], user });
  expect(await asking.fail("create_gist", { filename: "a.txt", content: "x" })).toMatchObject(REFUSED);
  expect(await asking.fail("create_repository", { organization: "acme", name: "other" })).toMatchObject(REFUSED);
  const services = await confinedTo("acme/svc-*");
  expect(await services.call("create_repository", { organization: "acme", name: "svc-mail" })).toMatchObject({
    written: true,
  });
});
