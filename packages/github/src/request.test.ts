import { expect, test } from "vitest";
import { answer, connect, failure, readRepo, REPO, serve, stub, TOKEN } from "../test/stub.ts";

const CONTENTS = "GET /repos/{owner}/{repo}/contents/{path}";
const LABEL = "GET /repos/{owner}/{repo}/labels/{name}";

test("a read carries the token, the API version and its query", async () => {
  const { reader, seen } = await stub(answer(200, [{ number: 1 }]));
  const params = { ...REPO, labels: "a&b=c #+", state: undefined };
  expect(await reader.rest("GET /repos/{owner}/{repo}/issues", params)).toEqual([{ number: 1 }]);
  expect(seen).toMatchObject([
    {
      url: "/repos/acme/app/issues?labels=a%26b%3Dc+%23%2B",
      body: "",
      headers: {
        authorization: `Bearer ${TOKEN}`,
        accept: "application/vnd.github+json",
        "x-github-api-version": "2022-11-28",
        "user-agent": "hubward-test",
      },
    },
  ]);
});

test("a list in a query is joined by commas", async () => {
  const { reader, seen } = await stub(answer(200, []));
  await reader.rest("GET /advisories", { cwes: ["79", "22"] });
  expect(seen[0].url).toBe("/advisories?cwes=79%2C22");
});

test("a write keeps null and empty members, and drops undefined ones", async () => {
  const { writer, seen } = await stub(answer(200, {}));
  const change = { milestone: null, labels: [], body: "é", title: undefined };
  await writer.rest("PATCH /repos/{owner}/{repo}/issues/{issue_number}", { ...REPO, issue_number: 1, ...change });
  expect(seen[0]).toMatchObject({
    body: '{"milestone":null,"labels":[],"body":"é"}',
    headers: { "content-type": "application/json" },
  });
});

test("a write with nothing to say has no body, and a 204 no data", async () => {
  const { writer, seen } = await stub(answer(204));
  expect(await writer.rest("PUT /user/starred/{owner}/{repo}", REPO)).toBeUndefined();
  expect(seen[0]).toMatchObject({ body: "", headers: { "content-length": "0" } });
});

test.each([
  [CONTENTS, { path: "docs/a b#1?.md" }, "contents/docs/a%20b%231%3F.md"],
  [CONTENTS, { path: ".github/..rc/100%" }, "contents/.github/..rc/100%25"],
  [CONTENTS, { path: "a\\b/日" }, "contents/a%5Cb/%E6%97%A5"],
  [CONTENTS, { path: ".\t./x" }, "contents/.%09./x"],
  [CONTENTS, { path: "" }, "contents/"],
  [LABEL, { name: "area/C#?" }, "labels/area%2FC%23%3F"],
  ["GET /repos/{owner}/{repo}/compare/{basehead}", { basehead: "v1...fork:fix/a" }, "compare/v1...fork%3Afix/a"],
])("%s with %j stays in its place", async (route, params, path) => {
  const { reader, seen } = await stub(answer(200, {}));
  await reader.rest(route, { ...REPO, ...params });
  expect(seen[0].url).toBe(`/repos/acme/app/${path}`);
});

test.each([
  ...["..", ".", "", "a/b", "a\\b", "a?b", "a#b", "%2e", "%2E%2e", "a%2Fb", undefined, {}].map((repo) => [
    LABEL,
    "repo",
    repo,
  ]),
  ...["..", "", "../../x"].map((name) => [LABEL, "name", name]),
  ...["..", "a/../b", "./a", "a/%2e%2E/b", "a\\..\\b", "/a", "a/", "a//b", "\ud800"].map((path) => [
    CONTENTS,
    "path",
    path,
  ]),
  ["DELETE /repos/{owner}/{repo}/contents/{path}", "path", ""],
  ["DELETE /repos/{owner}/{repo}/git/refs/{ref}", "ref", "../.."],
])("%s refuses the %s %j", async (route, name, value) => {
  const { writer, seen } = await stub(answer(200, {}));
  const error = await failure(writer.rest(route, { ...REPO, name: "bug", [name]: value }));
  expect(error).toMatchObject({ code: "invalid_arguments", message: expect.stringContaining(name) });
  expect(seen).toEqual([]);
});

test("a reader refuses a write through every method", async () => {
  const { reader, seen } = await stub(answer(204));
  for (const method of ["rest", "page", "all", "bytes", "stream"]) {
    expect((await failure(reader[method]("DELETE /repos/{owner}/{repo}", REPO, {}))).message).toMatch(/only reads/);
  }
  expect(seen).toEqual([]);
});

test("without a token nothing is sent in its place", async () => {
  const { github, seen } = await stub(answer(200, {}));
  await readRepo(github.reader({}));
  await readRepo(github.reader({ token: "" }));
  expect(seen.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
});

test("a token that cannot be a header is refused, and not repeated", async () => {
  const { github, seen } = await stub(answer(200, {}));
  const error = await failure(readRepo(github.reader({ token: `${TOKEN}\nx: y` })));
  expect(error.code).toBe("unauthenticated");
  expect(error.message + error.hint).not.toContain(TOKEN);
  expect(seen).toEqual([]);
});

test("any text can be the user agent", async () => {
  const { origin, seen } = await serve(answer(200, {}));
  await readRepo(connect(origin, { userAgent: "hubward (日\n)" }).reader);
  expect(seen[0].headers["user-agent"]).toBe("hubward (__)");
});
