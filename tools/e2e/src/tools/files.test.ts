import { describe, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { rebuild } from "../harness/rebuild.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mPgzLyFFTEMLQkAOmhTASYhMZYAAAAASUVORK5CYII=";
const WINDOWS = "\uFEFFone\r\ntwo \u200B<!-- é -->\r\nthree";
const LATIN_1 = Buffer.from("café\n", "latin1").toString("base64");
const UTF_16 = Buffer.from("plain", "utf16le").toString("base64");
const ROW = `${"0123456789".repeat(10)}\n`;
const SUBMODULE = "1".repeat(40);

const files = {
  "windows.txt": WINDOWS,
  "empty.txt": "",
  "latin.txt": { base64: LATIN_1 },
  "wide.txt": { base64: UTF_16 },
  "large.txt": { text: ROW, repeat: 11_000 },
  "large.png": { base64: PNG, repeat: 15_000 },
  "logo.png": { base64: PNG },
  "named.png": "not an image\n",
  "model.bin": "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5\n",
  "odd #?% é.md": "odd\n",
  "src/deep/Util.js": "a\nb\nc\nd\n",
  "links/file": { symlink: "../windows.txt" },
  "links/large": { symlink: "../large.txt" },
  "links/nowhere": { symlink: "/etc/missing" },
  "links/vendor": { submodule: SUBMODULE },
  ".gitmodules": '[submodule "vendor"]\n\tpath = links/vendor\n\turl = https://example.com/vendor.git\n',
  ...Object.fromEntries(Array.from({ length: 1005 }, (_, i) => [`many/${i}`, "x"])),
};

const hub = await useHub({
  features: ["file_blame"],
  scenario: {
    version: 1,
    users: [{ login: "maintainer" }, { login: "contributor" }],
    repositories: [
      {
        name: "maintainer/files",
        private: true,
        defaultBranch: "trunk",
        commits: [
          { message: "Start", files },
          { message: "Shout\n\nLoudly.", author: "contributor", files: { "src/deep/Util.js": "a\nB\nc\nd\n" } },
          { message: "Try", branch: "next", files: { "empty.txt": "next" } },
        ],
        tags: [{ name: "next" }, { name: "v1", target: "trunk~1", message: "One" }],
      },
      { name: "maintainer/empty" },
    ],
  },
});
const REPO = { owner: "maintainer", repo: "files" };
const read = (path, more) => hub.call("get_file_contents", { ...REPO, path, ...more });
const miss = (path, more) => hub.fail("get_file_contents", { ...REPO, path, ...more });

describe("reading a file", () => {
  test("gives text byte for byte, in one request", async () => {
    expect(await read("windows.txt")).toEqual({
      type: "file",
      path: "windows.txt",
      sha: expect.stringMatching(/^[0-9a-f]{40}$/),
      size: Buffer.byteLength(WINDOWS),
      content: WINDOWS,
    });
    expect(hub.sandbox.journal).toHaveLength(1);
  });

  test.for([
    ["empty.txt", ""],
    ["named.png", "not an image\n"],
    ["odd #?% é.md", "odd\n"],
    ["./src//deep/Util.js", "a\nB\nc\nd\n"],
  ])("reads %s", async ([path, content]) => {
    expect((await read(path)).content).toBe(content);
  });

  test("gives what is not UTF-8 text as base64", async () => {
    expect(await read("latin.txt")).toMatchObject({ encoding: "base64", content: LATIN_1 });
    expect(await read("wide.txt")).toMatchObject({ encoding: "base64", content: UTF_16 });
  });

  test("gives an image as an image, unless it is over 1 MiB", async () => {
    const small = await hub.attempt("get_file_contents", { ...REPO, path: "logo.png" });
    expect(small.blocks[1]).toEqual({ type: "image", data: PNG, mimeType: "image/png" });
    expect(small.value).not.toHaveProperty("content");
    const large = await hub.attempt("get_file_contents", { ...REPO, path: "large.png" });
    expect(large).toMatchObject({ blocks: [{}], value: { mimeType: "image/png", encoding: "base64", next: {} } });
  });

  test("pages through a file that GitHub does not send inline", async () => {
    const roomy = await hub.connect({ maxResultBytes: 400_000 });
    const pages = await roomy.pages("get_file_contents", { ...REPO, path: "large.txt" });
    expect(pages).toHaveLength(3);
    expect(rebuild(pages).content === ROW.repeat(11_000)).toBe(true);
  });

  test("says when it is only a Git LFS pointer", async () => {
    expect((await read("model.bin")).warnings).toEqual([expect.stringContaining("LFS")]);
  });

  test("tells links and submodules from files", async () => {
    expect(await read("links/file")).toMatchObject({ type: "symlink", target: "../windows.txt", content: WINDOWS });
    expect(await read("links/large")).toMatchObject({ type: "symlink", target: "../large.txt" });
    expect(await read("links/nowhere")).toEqual({
      type: "symlink",
      path: "links/nowhere",
      sha: expect.any(String),
      target: "/etc/missing",
    });
    expect(await read("links/vendor")).toEqual({
      type: "submodule",
      path: "links/vendor",
      sha: SUBMODULE,
      submodule_git_url: "https://example.com/vendor.git",
    });
  });

  test("takes a range of lines, with their endings", async () => {
    expect(await read("windows.txt", { start_line: 2, end_line: 2 })).toMatchObject({
      content: "two \u200B<!-- é -->\r\n",
      start_line: 2,
      end_line: 2,
      total_lines: 3,
    });
    expect(await read("windows.txt", { start_line: 3, end_line: 99 })).toMatchObject({ content: "three", end_line: 3 });
    expect(await read("large.txt", { start_line: 11_000 })).toMatchObject({ content: ROW, total_lines: 11_000 });
    expect(await read("empty.txt", { end_line: 5 })).toMatchObject({ content: "", total_lines: 0 });
    expect((await miss("windows.txt", { start_line: 4 })).message).toContain("ends at line 3");
    expect((await miss("windows.txt", { start_line: 2, end_line: 1 })).code).toBe("invalid_arguments");
    expect((await miss("logo.png", { start_line: 2 })).message).toContain("no lines");
  });
});

describe("choosing the commit", () => {
  test("prefers a branch to a tag of its name, and sha to ref", async () => {
    const { commit } = await hub.github("GET /repos/maintainer/files/branches/next");
    const at = async (where) => (await read("empty.txt", where)).content;
    expect(await at({ ref: "next" })).toBe("next");
    expect(await at({ ref: "refs/heads/next" })).toBe("next");
    expect(await at({ ref: "tags/next" })).toBe("");
    expect(await at({ ref: "v1" })).toBe("");
    expect(await at({ ref: "v1", sha: commit.sha.slice(0, 8) })).toBe("next");
  });

  test("takes a missing main for the default branch and says so, but guesses at no other name", async () => {
    expect((await read("empty.txt", { ref: "main" })).warnings).toEqual([expect.stringContaining("default branch")]);
    expect(await miss("empty.txt", { ref: "nope" })).toMatchObject({
      code: "not_found",
      message: expect.stringContaining("called nope"),
    });
  });
});

describe("a miss", () => {
  test("is an error that offers near paths", async () => {
    expect(await miss("lib/util.js")).toMatchObject({ code: "not_found", near_paths: ["src/deep/Util.js"] });
    expect(await miss("nothing")).not.toHaveProperty("near_paths");
    expect((await miss("../other")).code).toBe("invalid_arguments");
    expect((await miss("", { repo: "empty" })).message).toContain("empty");
  });

  test("is not how other failures are reported", async () => {
    hub.sandbox.inject({ route: "/repos/{owner}/{repo}/contents/{path}", status: 403 });
    expect((await miss("Util.js")).code).toBe("forbidden");
  });
});

describe("listing a directory", () => {
  test("names each entry's real type", async () => {
    expect((await read("/links/", { fields: ["name", "type"] })).items).toEqual([
      { name: "file", type: "symlink" },
      { name: "large", type: "symlink" },
      { name: "nowhere", type: "symlink" },
      { name: "vendor", type: "submodule" },
    ]);
    expect((await read()).items).toContainEqual({ type: "dir", name: "src", path: "src", sha: expect.any(String) });
  });

  test("gives URLs only when asked, and never with a token", async () => {
    expect((await read("src/deep", { fields: ["download_url"] })).items).toEqual([
      { download_url: expect.stringMatching(/Util\.js$/) },
    ]);
  });

  test("goes past GitHub's 1,000 entries", async () => {
    const { items } = rebuild(await hub.pages("get_file_contents", { ...REPO, path: "many", fields: ["path"] }));
    expect(items).toHaveLength(1005);
    expect(items).toContainEqual({ path: "many/999" });
  });
});

describe("get_repository_tree", () => {
  const paths = async (args) =>
    (await hub.call("get_repository_tree", { ...REPO, ...args })).items.map(({ path }) => path);

  test("filters by prefix, at any depth", async () => {
    expect(await paths({ path_filter: "s" })).toEqual(["src"]);
    expect(await paths({ path_filter: "src/" })).toEqual(["src/deep"]);
    expect(await paths({ path_filter: "src/de", recursive: true, tree_sha: "v1" })).toEqual([
      "src/deep",
      "src/deep/Util.js",
    ]);
    expect(await paths({ path_filter: "empty.txt/x" })).toEqual([]);
  });

  test("says when GitHub left entries out", async () => {
    hub.sandbox.inject({
      route: "/repos/{owner}/{repo}/git/trees/{tree_sha}",
      body: { sha: SUBMODULE, truncated: true, tree: [] },
    });
    expect(await hub.call("get_repository_tree", REPO)).toMatchObject({
      truncated: true,
      warnings: [expect.any(String)],
    });
  });
});

describe("get_file_blame", () => {
  const FILE = { ...REPO, path: "src/deep/Util.js" };
  const spans = ({ items }) => items.map((item) => [item.starting_line, item.ending_line, item.message_headline]);

  test("pages through the ranges, cut to the lines asked for", async () => {
    const pages = await hub.pages("get_file_blame", { ...FILE, end_line: 3, perPage: 2 });
    expect(pages.map(spans)).toEqual([
      [
        [1, 1, "Start"],
        [2, 2, "Shout"],
      ],
      [[3, 3, "Start"]],
    ]);
    expect(pages[0]).toMatchObject({ total: 3, items: [{}, { author: { login: "contributor" } }] });
  });

  test("follows an annotated tag", async () => {
    expect(spans(await hub.call("get_file_blame", { ...FILE, ref: "v1" }))).toEqual([[1, 4, "Start"]]);
  });

  test("tells a wrong path from an empty file", async () => {
    expect((await hub.call("get_file_blame", { ...REPO, path: "empty.txt" })).items).toEqual([]);
    expect((await hub.fail("get_file_blame", { ...REPO, path: "nothing" })).code).toBe("not_found");
    expect((await hub.fail("get_file_blame", { ...REPO, path: "src" })).message).toContain("directory");
  });
});
