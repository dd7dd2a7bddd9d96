import { expect, test } from "vitest";
import { answer, failure, openIssue, readRepo, stub, TOKEN } from "../test/stub.ts";
import { GitHubError } from "./index.ts";

test.each([
  [400, "invalid_arguments"],
  [401, "unauthenticated"],
  [403, "forbidden"],
  [404, "not_found"],
  [405, "conflict"],
  [406, "too_large"],
  [409, "conflict"],
  [410, "not_found"],
  [412, "stale"],
  [413, "too_large"],
  [422, "invalid_arguments"],
  [451, "forbidden"],
])("%i is %s, in GitHub's words, and is not tried again", async (status, code) => {
  const { reader, seen } = await stub(answer(status, { message: "Its words" }));
  const error = await failure(readRepo(reader));
  expect(error).toBeInstanceOf(GitHubError);
  expect(error).toMatchObject({ status, code, message: `GitHub answered ${status} to GET /repos/acme/app: Its words` });
  expect(seen).toHaveLength(1);
});

test("a 422 spells out each of its faults", async () => {
  const errors = [
    { resource: "Issue", field: "title", code: "missing_field" },
    { resource: "Issue", field: "assignees", code: "invalid", value: "outsider" },
    { resource: "Label", code: "already_exists" },
    { field: "base", code: "custom", message: "No commits between them" },
    "Line could not be resolved",
    null,
  ];
  const { writer } = await stub(answer(422, { message: "Validation Failed", errors }));
  expect((await failure(openIssue(writer))).message).toContain(
    'Validation Failed: title is required; assignees "outsider" is invalid; Label already exists; ' +
      "No commits between them (base); Line could not be resolved",
  );
});

test("a 403 about size is too_large", async () => {
  const { reader } = await stub(answer(403, { message: "Too big", errors: [{ code: "too_large" }] }));
  expect((await failure(readRepo(reader))).code).toBe("too_large");
});

const SSO = "https://git.example.com/orgs/acme/sso?authorization_request=ABC";

test.each([
  [403, { "x-github-sso": `required; url=${SSO}` }, `authorize the token at ${SSO}`],
  [404, { "x-github-sso": `required; url=${SSO}` }, SSO],
  [
    403,
    { "x-accepted-github-permissions": "pull_requests=read,contents=read; issues=read" },
    "pull_requests=read and contents=read, or issues=read",
  ],
  [
    403,
    { "x-oauth-scopes": "gist, user", "x-accepted-oauth-scopes": "repo, public_repo" },
    "repo or public_repo; it has gist, user",
  ],
  [404, { "x-oauth-scopes": "", "x-accepted-oauth-scopes": "repo" }, "scope repo; it has none"],
  [404, { "x-oauth-scopes": "repo", "x-accepted-oauth-scopes": "repo" }, "when the token may not see it"],
  [404, { "x-accepted-oauth-scopes": "repo" }, "when the token may not see it"],
  [401, {}, "expired"],
])("the hint for %i with %j has %j", async (status, headers, hint) => {
  const { reader } = await stub(answer(status, { message: "No" }, headers));
  expect((await failure(readRepo(reader))).hint).toContain(hint);
});

test.each([401, 403, 404])("an anonymous %i says how to give a token", async (status) => {
  const { github } = await stub(answer(status));
  expect((await failure(readRepo(github.reader({})))).hint).toContain("GITHUB_PERSONAL_ACCESS_TOKEN");
});

const PAGE = `<!DOCTYPE html><html><head><title>\n Sign in </title></head><body>${"<p>filler</p>".repeat(9999)}`;

test.each([
  [403, "forbidden"],
  [200, "unavailable"],
])("a web page with status %i is named, not quoted", async (status, code) => {
  const { reader } = await stub(answer(status, PAGE));
  expect(await failure(readRepo(reader))).toMatchObject({
    code,
    message: expect.stringMatching(/a web page titled "Sign in"\.?$/),
  });
});

test("a message is bounded, and holds no token or signature", async () => {
  const message = `Bad ${TOKEN} at https://store.example.com/log?sig=SECRET ${"x".repeat(100_000)}`;
  const { reader } = await stub(answer(400, { message }));
  const error = await failure(readRepo(reader));
  expect(error.message).toContain("Bad [token] at https://store.example.com/log xxx");
  expect(error.message.length).toBeLessThan(1100);
});

test("rows withheld by single sign-on are warned of once", async () => {
  const { reader, warnings } = await stub(answer(200, [], { "x-github-sso": "partial-results; organizations=1,2" }));
  await reader.rest("GET /user/repos", {});
  await reader.rest("GET /user/repos", {});
  expect(warnings).toEqual([expect.stringContaining("single sign-on")]);
});
