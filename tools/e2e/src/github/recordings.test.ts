import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { createGitHub, resolveHost } from "@hubward/github";
import { expect, onTestFinished, test } from "vitest";
import { recorded, replay } from "./replay.ts";

const owner = "octokit-fixture-org";

async function replaying(scenario) {
  const recordings = recorded(scenario);
  const { url, requests, close } = await replay(recordings);
  const github = createGitHub({ host: resolveHost(url), userAgent: "hubward-test", env: {} });
  onTestFinished(() => github.close().then(close));
  return { github: github.writer({ token: "recorded" }), repo: { owner, repo: scenario }, recordings, requests };
}

test("paging reads all 13 issues", async () => {
  const { github, repo } = await replaying("paginate-issues");
  const route = "GET /repos/{owner}/{repo}/issues";
  expect((await github.all(route, repo)).map(({ number }) => number)).toEqual([
    13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
  ]);
  expect((await github.page(route, repo, { size: 3, position: { page: "2" } })).next).toEqual({ page: "3" });
  expect((await github.page(route, repo, { size: 3, position: { page: "5" } })).next).toBeUndefined();
});

test("a renamed repository is read and written under its old name", async () => {
  const { github, repo, requests, recordings } = await replaying("rename-repository");
  const name = "rename-repository-newname";
  await github.rest("PATCH /repos/{owner}/{repo}", { ...repo, name });
  expect(await github.rest("GET /repos/{owner}/{repo}", repo)).toMatchObject({ name });
  const change = { name, description: "test description" };
  expect(await github.rest("PATCH /repos/{owner}/{repo}", { ...repo, ...change })).toMatchObject(change);
  expect(requests).toMatchObject(
    recordings.map(({ method, path, body }) => ({ method, path, body, authorized: true })),
  );
});

test("errors are told in GitHub's words", async () => {
  const errors = await replaying("errors");
  await expect(
    errors.github.rest("POST /repos/{owner}/{repo}/labels", { ...errors.repo, name: "foo", color: "invalid" }),
  ).rejects.toMatchObject({
    code: "invalid_arguments",
    message: expect.stringMatching(/Validation Failed: color is invalid$/),
  });

  const { github, repo } = await replaying("branch-protection");
  await expect(
    github.rest("GET /repos/{owner}/{repo}/branches/{branch}/protection", { ...repo, branch: "main" }),
  ).rejects.toMatchObject({ code: "not_found", message: expect.stringMatching(/Branch not protected$/) });
});

test("the root folder and a raw file", async () => {
  const { github } = await replaying("get-content");
  const [route, repo] = ["GET /repos/{owner}/{repo}/contents/{path}", { owner, repo: "hello-world" }];
  expect(await github.rest(route, { ...repo, path: "" })).toMatchObject([{ name: "README.md" }]);
  const file = await github.bytes(route, { ...repo, path: "README.md" }, { accept: "application/vnd.github.raw" });
  expect(String(file)).toBe("# hello-world");
});

test("an archive is downloaded whole, and without the token", async () => {
  const { github, repo, requests } = await replaying("get-archive");
  const archive = await buffer(
    await github.stream("GET /repos/{owner}/{repo}/tarball/{ref}", { ...repo, ref: "main" }),
  );
  expect(String(gunzipSync(archive))).toContain("README.md");
  expect(requests.map(({ authorized }) => authorized)).toEqual([true, false]);
});

test("a search", async () => {
  const { github, requests } = await replaying("search-issues");
  const q = `sesame repo:${owner}/search-issues`;
  expect(await github.page("GET /search/issues", { q }, {})).toMatchObject({ data: { total_count: 2 } });
  expect(new URLSearchParams(requests[0].path.split("?")[1]).get("q")).toBe(q);
});

const IN_REPO = "/repos/{owner}/{repo}";

test.each([
  ["get-repository", 0, `GET ${IN_REPO}`, { repo: "hello-world" }],
  ["add-labels-to-issue", 0, `POST ${IN_REPO}/issues`, {}],
  ["add-labels-to-issue", 1, `POST ${IN_REPO}/issues/{issue_number}/labels`, { issue_number: 1 }],
  ["branch-protection", 1, `PUT ${IN_REPO}/branches/{branch}/protection`, { branch: "main" }],
  ["create-file", 0, `PUT ${IN_REPO}/contents/{path}`, { path: "test.txt" }],
  ["git-refs", 1, `POST ${IN_REPO}/git/refs`, {}],
  ["git-refs", 2, `PATCH ${IN_REPO}/git/refs/{ref}`, { ref: "heads/test" }],
  ["git-refs", 4, `DELETE ${IN_REPO}/git/refs/{ref}`, { ref: "heads/test" }],
  ["labels", 3, `PATCH ${IN_REPO}/labels/{name}`, { name: "test-label" }],
  ["lock-issue", 0, `PUT ${IN_REPO}/issues/{issue_number}/lock`, { issue_number: 1 }],
  ["mark-notifications-as-read", 0, "PUT /notifications", { owner: undefined, repo: undefined }],
  ["release-assets", 0, `GET ${IN_REPO}/releases/tags/{tag}`, { tag: "v1.0.0" }],
])("%s %i: %s is asked and answered as recorded", async (scenario, index, route, params) => {
  const { github, repo, recordings, requests } = await replaying(scenario);
  const { method, path, body, response } = recordings[index];
  expect(await github.rest(route, { ...repo, ...params, ...body })).toEqual(response || undefined);
  expect(requests.map((request) => [request.method, request.path, request.body])).toEqual([[method, path, body]]);
});
