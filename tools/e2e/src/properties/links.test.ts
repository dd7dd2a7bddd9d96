import { parseResourceUri, parseWebUrl } from "@hubward/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../harness/seed.ts";

const name = fc.stringMatching(/^\w[\w.-]{0,8}$/).filter((text) => !text.endsWith(".git"));
const number = fc.integer({ min: 1, max: 2 ** 40 });
const segment = fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }).filter((text) => !/\/|^\.\.?$/.test(text));
const path = fc.array(segment, { minLength: 1, maxLength: 4 }).map((segments) => segments.join("/"));
const encoded = (text) => text.split("/").map(encodeURIComponent).join("/");

/** The end of an address as GitHub writes it, its fragment, and what it shows. */
const page = fc.oneof(
  number.map((n) => [`issues/${n}`, "", { kind: "issue", number: n }]),
  number.map((n) => [`pull/${n}/files`, "", { kind: "diff", number: n }]),
  fc
    .tuple(number, number)
    .map(([n, id]) => [`pull/${n}`, `#discussion_r${id}`, { kind: "review_comment", number: n, id }]),
  fc.tuple(number, number).map(([run, id]) => [`actions/runs/${run}/job/${id}`, "#step:2:1", { kind: "job", id }]),
  path.map((tag) => [`releases/tag/${encodeURIComponent(tag)}`, "", { kind: "release", tag }]),
  fc
    .tuple(path, number)
    .map(([place, line]) => [
      `blob/${encoded(place)}`,
      `#L${line}`,
      { kind: "file", place, start_line: line, end_line: line },
    ]),
);

test("a link gives its page however it is pasted", () => {
  const start = fc.constantFrom("https://github.com", "HTTP://www.GitHub.com", "github.com");
  const tail = fc.constantFrom("", "/", "?w=1", "/?next=/other/repo/issues/2");
  const wrap = fc.constantFrom(["", ""], ["<", ">"], [" ", "\r\n"], ["\uFEFF", "\u00A0"]);
  const property = fc.property(
    start,
    name,
    name,
    page,
    tail,
    wrap,
    (origin, owner, repo, [end, fragment, shown], query, [open, close]) => {
      const text =
        open + [origin, owner, repo, end].map(String).join("/") + [query, fragment, close].map(String).join("");
      expect(parseWebUrl(text)).toEqual({ host: "github.com", owner, repo, page: shown });
    },
  );
  fc.assert(property, runs(500));
});

test("a resource URI gives back any branch and path", () => {
  const property = fc.property(name, name, path, path, (owner, repo, branch, file) => {
    const uri = `repo://${owner}/${repo}/refs/heads/${encodeURIComponent(branch)}/contents/${encoded(file)}`;
    expect(parseResourceUri(uri)).toEqual({ kind: "file", owner, repo, ref: `refs/heads/${branch}`, path: file });
  });
  fc.assert(property, runs(300));
});

// prettier-ignore
const PIECES = ["/", "/", "..", ".", "%2e%2e", "%2F", "%", "\\", "@", "#", "#L", "?", "a", "7", "0", "9".repeat(30), "\n", "\uD800", "é", "contents/", ".git", ".diff"];
const soup = (...starts) =>
  fc
    .tuple(fc.constantFrom(...starts), fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }))
    .map((parts) => parts.flat().join(""));

function expectSound(address) {
  for (const value of Object.values({ ...address, ...address?.page })) {
    if (typeof value === "string") expect(value.split("/")).not.toContain("..");
    if (typeof value === "number") expect(Number.isSafeInteger(value)).toBe(true);
  }
}

test("no text makes a link or URI that climbs, or has a number that is not exact", () => {
  const ends = ["", "issues/", "pull/", "blob/", "blob/a#L", "commit/", "compare/", "actions/runs/", "releases/tag/"];
  const links = soup("https://", "github.com/", "github.com/acme/", ...ends.map((end) => `github.com/acme/app/${end}`));
  const uris = soup("repo://", "repo://acme/app/contents/", "repo://acme/app/refs/heads/", "actions://acme/app/runs/");
  fc.assert(
    fc.property(links, (text) => expectSound(parseWebUrl(text))),
    runs(2000),
  );
  fc.assert(
    fc.property(uris, (text) => expectSound(parseResourceUri(text))),
    runs(1000),
  );
});

test.for(["...git/issues/1", "app/commit/...diff", "app/compare/..%2e%2e%2e%2e", "app/commit/a/...patch"])(
  "acme/%s is no link, since a part of it is `..`",
  (end) => expect(parseWebUrl(`github.com/acme/${end}`)).toBeUndefined(),
);

test.for(["commit/", "compare/", "releases/tag/"])("a name after %s may hold a line separator, as in git", (kind) => {
  expect(Object.values(parseWebUrl(`github.com/acme/app/${kind}a%E2%80%A8`).page)).toContain("a\u2028");
});
