import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { rebuild } from "../harness/rebuild.ts";

const lines = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const generated = many(3001, (index) => `gen/${String(index).padStart(4, "0")}.txt`);

const hub = await useHub({
  scenario: {
    version: 1,
    users: [{ login: "acme" }, { login: "contributor" }],
    repositories: [
      {
        name: "acme/app",
        collaborators: { contributor: "write" },
        commits: [{ message: "Start", files: { "src/long.js": lines(40), "old.md": lines(9), "gone.md": "Bye\n" } }],
        pulls: [
          {
            title: "A bit of everything",
            head: "mixed",
            author: "contributor",
            commits: [
              {
                message: "Change things",
                files: {
                  "src/long.js": lines(40).replace("line 2\n", "two\n").replace("line 30\n", "thirty\nmore\n"),
                  "src/(shop)/[id]/page.js": "export {};\n",
                  ".github/ci.yml": "on: push\n",
                  "old.md": null,
                  "docs/new.md": lines(9),
                  "gone.md": null,
                  "logo.png": { base64: "AAECAw==" },
                },
                checks: many(101, (index) => ({ name: `shard ${index}`, conclusion: "success" })),
                statuses: many(101, (index) => ({
                  context: `status ${index}`,
                  state: index === 100 ? "error" : "success",
                })),
              },
            ],
            reviews: [
              {
                state: "commented",
                threads: [
                  {
                    path: "src/long.js",
                    line: 2,
                    body: "Why?",
                    replies: many(101, (index) => ({ body: `Reply ${index}` })),
                  },
                ],
              },
            ],
          },
          {
            title: "Generate",
            head: "huge",
            author: "contributor",
            commits: [{ message: "Generate", files: Object.fromEntries(generated.map((path) => [path, "text\n"])) }],
          },
        ],
      },
    ],
  },
});
const args = (method, pullNumber, more) => ({ ...APP, pullNumber, method, ...more });
const read = (...given) => hub.call("pull_request_read", args(...given));
const readAll = async (...given) => rebuild(await hub.pages("pull_request_read", args(...given)));
const namesOf = ({ items }) => items.map(({ filename }) => filename);
const containing = (text) => expect.stringContaining(text);

describe("paths", () => {
  test("are files, folders or globs", async () => {
    for (const [paths, names] of [
      [["src/long.js"], ["src/long.js"]],
      [["./src/", "!long.js"], ["src/(shop)/[id]/page.js"]],
      [["src/(shop)/[id]/page.js"], ["src/(shop)/[id]/page.js"]],
      [["src/(shop)/**"], ["src/(shop)/[id]/page.js"]],
      [["*.{yml,png}"], [".github/ci.yml", "logo.png"]],
      [["old.md"], ["docs/new.md"]],
      [
        ["!src", "!*.md"],
        [".github/ci.yml", "logo.png"],
      ],
    ]) {
      expect(namesOf(await read("get_files", 1, { paths })), paths.join()).toEqual(names);
    }
  });

  test("give those files' hunks as the whole diff has them", async () => {
    const { diff: whole } = await read("get_diff", 1);
    const { diff } = await read("get_diff", 1, { paths: ["src/long.js", "*.md"] });
    const sections = diff.split(/^(?=diff --git)/m);
    expect(sections.map((section) => section.split("\n")[1])).toEqual([
      "rename from old.md",
      "--- a/gone.md",
      "--- a/src/long.js",
    ]);
    for (const section of sections) expect(whole).toContain(section.slice(section.indexOf("\n")));
  });

  test("say what matched nothing, and what has no patch", async () => {
    expect((await read("get_diff", 1, { paths: ["*.rs", "logo.png"] })).warnings).toEqual([
      containing('"*.rs"'),
      containing("no patch for 1"),
    ]);
  });

  test("cannot hold a pattern that would take long to match", async () => {
    expect(
      (await hub.fail("pull_request_read", args("get_diff", 1, { paths: [`${"*a".repeat(20)}b`] }))).message,
    ).toContain("wildcards");
  });
});

describe("with more files than GitHub lists", () => {
  test("the diff falls back to the list of files, which next leads through", async () => {
    const pages = await hub.pages("pull_request_read", args("get_diff", 2));
    expect(pages[0].warnings).toEqual([containing("`paths`"), containing("3000 of the 3001")]);
    expect(pages[0].items[0]).not.toHaveProperty("patch");
    expect(pages.flatMap(namesOf)).toEqual(generated.slice(0, 3000));
  });

  test("the last files can be read by glob, and commented on", async () => {
    expect((await read("get_diff", 2, { paths: ["gen/299?.txt"] })).diff.match(/^\+text$/gm)).toHaveLength(10);
    expect(namesOf(await readAll("get_files", 2, { paths: ["gen/299*"], perPage: 6 }))).toEqual(
      generated.slice(2990, 3000),
    );
    const comments = generated.slice(-2).map((path) => ({ path, line: 1, body: "Why?" }));
    await hub.write("submit_review", { ...APP, pullNumber: 2, event: "COMMENT", body: "Two things.", comments });
    expect(await hub.github("GET /repos/acme/app/pulls/2/comments")).toHaveLength(2);
  });
});

test("statuses, check runs and a thread's comments are read past their first hundred", async () => {
  expect(await readAll("get_status", 1)).toMatchObject({ state: "failure", total_count: 202 });
  expect((await readAll("get_review_comments", 1)).items[0].comments).toHaveLength(102);
});

test("a review names every comment outside the diff, with the ranges that would work", async () => {
  const comments = [
    { path: "src/long.js", line: 34 },
    { path: "src/long.js", line: 15 },
    { path: "src/long.js", startLine: 2, line: 30 },
    { path: "src/long.js", startLine: 4, line: 2 },
    { path: "gone.md", line: 1 },
    { path: "gone.md", line: 1, side: "LEFT" },
    { path: "README.md", line: 1 },
  ].map((comment) => ({ ...comment, body: "Why?" }));
  const { message } = await hub.fail("submit_review", {
    ...APP,
    pullNumber: 1,
    event: "COMMENT",
    comments,
    confirm: true,
  });
  const outside = "is not within one range of the diff";
  expect(message).toBe(
    [
      `src/long.js:15 ${outside} (RIGHT: 1-5, 27-34; LEFT: 1-5, 27-33)`,
      `src/long.js:2-30 ${outside} (RIGHT: 1-5, 27-34; LEFT: 1-5, 27-33)`,
      "src/long.js:4-2 ends before it starts",
      `gone.md:1 ${outside} (RIGHT: none; LEFT: 1-1)`,
      "README.md:1 is not a file that this pull request changes.",
    ].join("; "),
  );
  expect(hub.mutations()).toEqual([]);
});
