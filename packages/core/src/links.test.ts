import { expect, test } from "vitest";
import { catalogue } from "./index.ts";
import { parseResourceUri, parseWebUrl, repositoryOf } from "./internal.ts";

const APP = { owner: "acme", repo: "app" };

test.for<[string, object]>([
  ["contents", { path: "" }],
  ["contents/docs/a%20b%23.md", { path: "docs/a b#.md" }],
  ["contents/docs%2Fcontents/a", { path: "docs/contents/a" }],
  ["refs/heads/fix/login/contents/contents/a", { ref: "refs/heads/fix/login", path: "contents/a" }],
  ["refs/heads/fix%2Fcontents/contents/a", { ref: "refs/heads/fix/contents", path: "a" }],
  ["refs/heads/contents/contents/a", { ref: "refs/heads/contents", path: "a" }],
  ["refs/tags/v1.0/contents/a..b", { ref: "refs/tags/v1.0", path: "a..b" }],
  ["sha/abc1234/contents/a", { ref: "abc1234", path: "a" }],
  ["refs/pull/7/head/contents/a", { ref: "refs/pull/7/head", path: "a" }],
])("repo://acme/app/%s", ([rest, parts]) => {
  expect(parseResourceUri(`repo://acme/app/${rest}`)).toEqual({ kind: "file", ...APP, ...parts });
});

test.for([
  "repo://acme/app/contents/../x",
  "repo://acme/app/contents/%2e%2E%2Fx",
  "repo://acme/../contents/x",
  "repo://acme%2Fother/app/contents/x",
  "repo://acme/app/contents/100%",
  "repo://acme/app/sha/main/contents/x",
  "actions://acme/app/runs/1/logs",
  "actions://acme/app/runs/0",
  "skill://github/../SKILL.md",
])("%s is no resource", (uri) => expect(parseResourceUri(uri)).toBeUndefined());

test.for<[string, object | undefined]>([
  ["", { kind: "file", place: "" }],
  [".git", { kind: "file", place: "" }],
  ["/?tab=readme-ov-file#usage", { kind: "file", place: "" }],
  ["/issues/7/", { kind: "issue", number: 7 }],
  ["/issues/7#event-3", { kind: "issue", number: 7 }],
  ["/pull/7/checks", { kind: "pull_request", number: 7 }],
  ["/pull/7.diff", { kind: "diff", number: 7 }],
  ["/pull/7/changes?w=1#diff-ab12R5", { kind: "diff", number: 7 }],
  ["/pull/7/files/abc1234..def5678#r12", { kind: "review_comment", number: 7, id: 12 }],
  ["/pull/7/commits/abc1234", { kind: "commit", sha: "abc1234" }],
  ["/commit/abc1234.patch", { kind: "commit", sha: "abc1234" }],
  ["/blob/main/a%20b.md?plain=1#L9C2-L5C7", { kind: "file", place: "main/a b.md", start_line: 5, end_line: 9 }],
  ["/compare/v1.0...outsider:fix/a?expand=1", { kind: "compare", base: "v1.0", head: "outsider:fix/a" }],
  ["/compare/a..b", undefined],
  ["/actions/runs/3/job/4?pr=7#step:2:1", { kind: "job", id: 4 }],
  ["/actions/runs/3/attempts/2", { kind: "run", id: 3, attempt: 2 }],
  ["/releases/tag/%40acme%2Fapp%401.0", { kind: "release", tag: "@acme/app@1.0" }],
  ["/settings", undefined],
])("github.com/acme/app%s", ([rest, page]) => {
  expect(parseWebUrl(`https://github.com/acme/app${rest}`)).toEqual({ host: "github.com", ...APP, page });
});

test("a link is read as it is pasted, and its host is the one a browser would go to", () => {
  const pasted = ["github.com/acme/app", " <https://www.GitHub.com/acme/app>\n", "http://github.com/acme/app"];
  expect(pasted.map((text) => parseWebUrl(text).host)).toEqual(pasted.map(() => "github.com"));
  expect(parseWebUrl("https://github.com@example.com/acme/app").host).toBe("example.com");
  expect(["ssh://github.com/acme/app", "https://github.com/acme", "no link"].map(parseWebUrl)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.for(["LINK.", "LINK),", "(LINK).", "[#7](LINK)", "<LINK|the bug>", "`LINK`", '"LINK"', "“LINK”?"])(
  "%s is read without what stands around the link",
  (text) => {
    const link = "https://github.com/acme/app/issues/7";
    expect(parseWebUrl(text.replace("LINK", link))).toEqual(parseWebUrl(link));
  },
);

test("a path keeps its own brackets, and a raw file's link names the file", () => {
  expect(parseWebUrl("[login](https://github.com/acme/app/tree/main/(auth))").page.place).toBe("main/(auth)");
  expect(parseWebUrl("https://raw.githubusercontent.com/acme/app/refs/heads/main/a.md?token=x")).toEqual({
    host: "github.com",
    ...APP,
    page: { kind: "file", place: "refs/heads/main/a.md" },
  });
});

test("a call's repository is found inside its link", () => {
  expect(repositoryOf(catalogue.get("get_from_url"), { url: "github.com/acme/app/wiki" })).toEqual(APP);
  expect(repositoryOf(catalogue.get("read_resource"), { uri: "actions://acme/app/runs/1" })).toEqual(APP);
  expect(repositoryOf(catalogue.get("read_resource"), { uri: "skill://github/debug-ci/SKILL.md" })).toBeUndefined();
});
