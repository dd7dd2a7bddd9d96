import { resolveHost } from "@hubward/github";
import { expect, onTestFinished, test } from "vitest";
import { recorded, replay } from "../github/replay.ts";
import { useHub } from "../harness/hub.ts";

const hub = await useHub();
const owner = "octokit-fixture-org";

/** An agent whose GitHub answers with real recorded replies, and with `more` for reads that were never recorded. */
async function replaying(scenario, more = []) {
  const github = await replay([...recorded(scenario), ...more]);
  onTestFinished(github.close);
  return { ...(await hub.connect({ host: resolveHost(github.url), confirm: "none" })), requests: github.requests };
}

const noIssues = (repo) => ({ method: "GET", path: `/repos/${owner}/${repo}/issues`, response: [] });
const repository = (repo) => ({
  method: "GET",
  path: `/repos/${owner}/${repo}`,
  response: { id: 1000, full_name: `${owner}/${repo}`, private: false },
});

test("list_issues follows GitHub's links to the end", async () => {
  const agent = await replaying("paginate-issues");
  const pages = await agent.pages("list_issues", { owner, repo: "paginate-issues", perPage: 5 });
  expect(pages.map(({ items }) => items.map(({ number }) => number))).toEqual([
    [13, 12, 11, 10, 9],
    [8, 7, 6, 5, 4],
    [3, 2, 1],
  ]);
  expect(pages[0].items[0]).toMatchObject({
    title: "Test issue 13",
    state: "open",
    user: { login: "octokit-fixture-user-a" },
  });
});

test("search_issues reads a search", async () => {
  const agent = await replaying("search-issues");
  expect(await agent.call("search_issues", { query: "sesame", owner, repo: "search-issues" })).toMatchObject({
    total: 2,
    items: [{ title: "Sesame seeds split without a pop!" }, { title: "The doors don’t open" }],
  });
});

test("create_issue reports the new issue", async () => {
  const agent = await replaying("add-labels-to-issue", [
    noIssues("add-labels-to-issue"),
    repository("add-labels-to-issue"),
  ]);
  const args = { owner, repo: "add-labels-to-issue", title: "Issue without a label" };
  expect(await agent.call("create_issue", args)).toMatchObject({ written: true, number: 1, title: args.title });
  expect(agent.requests.at(-1).body).toEqual(agent.requests.at(-1).recording.body);
});

test("get_file_contents lists a folder", async () => {
  const agent = await replaying("get-content");
  expect(await agent.call("get_file_contents", { owner, repo: "hello-world" })).toMatchObject({
    items: [{ type: "file", path: "README.md", size: 13 }],
  });
});

test("a preview follows a renamed repository", async () => {
  const agent = await replaying("rename-repository", [noIssues("rename-repository")]);
  const { preview } = await agent.call("create_issue", {
    owner,
    repo: "rename-repository",
    title: "x",
    confirm: false,
  });
  expect(preview).toMatchObject({
    repository: `${owner}/rename-repository-newname`,
    public: true,
    pins: { [`${owner}/rename-repository-newname`]: { repository_id: 1000 } },
  });
});

test("get_label and list_repository_collaborators read their rows", async () => {
  const labels = await replaying("labels");
  expect(await labels.call("get_label", { owner, repo: "labels", name: "test-label" })).toMatchObject({
    name: "test-label",
    color: "663399",
  });
  const repo = "add-and-remove-repository-collaborator";
  const { items } = await (await replaying(repo)).call("list_repository_collaborators", { owner, repo });
  expect(items.map(({ login, role_name }) => [login, role_name])).toEqual([
    ["octokit-fixture-user-a", "admin"],
    ["octokit-fixture-user-b", "write"],
  ]);
});

test("a 422 names its field", async () => {
  const agent = await replaying("errors", [repository("errors")]);
  const error = await agent.fail("label_write", {
    method: "create",
    owner,
    repo: "errors",
    name: "foo",
    color: "abcdef",
  });
  expect(error).toMatchObject({ code: "invalid_arguments", message: expect.stringContaining("color") });
});
