import { defaultScenario } from "@hubward/sandbox";
import { createServer } from "@hubward/server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createAgent } from "../harness/agent.ts";
import { connectClient } from "../harness/clients.ts";
import { APP, useHub } from "../harness/hub.ts";

const TOKEN = `ghp_${"Zq7".repeat(12)}`;
const KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj";
const KEY = `-----BEGIN PRIVATE KEY-----\n${KEY_LINE}\n${KEY_LINE}\n-----END PRIVATE KEY-----\n`;
const FILLER = `${"filler ".repeat(20)}\n`.repeat(20_000);
const OWN = "a-secret-of-no-known-shape";
const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(index)));

const commits = (files) => [{ message: "Start", files }];
const repositories = {
  keys: {
    ".env": `A=${TOKEN}\nB=${OWN}\n`,
    "id.pem": `${KEY}last\n`,
    "big.txt": `${FILLER}${KEY}${FILLER}`,
    "own.txt": `${FILLER}${OWN}\n`,
    "a.bin": `\0${TOKEN}`,
  },
  long: {
    "rows.txt": { text: `${"filler ".repeat(20)}\nrow\nrow\n`, repeat: 20_000 },
    "line.js": `${"ab ".repeat(1_000_000)}needle42 z\nnext\n`,
  },
  wide: many(2100, (index) => [`${index}`.padStart(4, "0"), "word\nword\n"]),
  ignored: {
    ".gitattributes": "*.png export-ignore\n",
    "a.txt": "word\n",
    ...many(103, (index) => [`${index}.png`, `\0word ${index}`]),
  },
};
const hub = await useHub({
  scenario: {
    ...defaultScenario,
    repositories: [
      ...defaultScenario.repositories,
      ...Object.entries(repositories).map(([name, files]) => ({ name: `maintainer/${name}`, commits: commits(files) })),
    ],
  },
});
const at = (repo) => ({ owner: "maintainer", repo });
const INTERNAL = { owner: "acme", repo: "internal" };
const downloads = () => hub.sandbox.journal.filter(({ route }) => route?.includes("tarball")).length;
const push = (path, text) =>
  hub.github(`PUT /repos/acme/app/contents/${path}`, { message: "Add", content: btoa(text) });

describe("the cache", () => {
  test("an archive is downloaded once, also for searches at the same time, and a later commit needs none", async () => {
    const agent = await hub.connect();
    const [first, second] = await Promise.all(
      ["npm", "price"].map((pattern) => agent.call("grep_code", { ...APP, pattern })),
    );
    expect(Math.min(first.items.length, second.items.length)).toBeGreaterThan(0);
    const { commit } = await push("new.txt", "a\nxyzzy\n");
    expect(await agent.call("grep_code", { ...APP, pattern: "xyzzy" })).toEqual({
      commit_sha: commit.sha,
      items: [{ path: "new.txt", line: 2, text: "xyzzy" }],
    });
    expect(downloads()).toBe(1);
  });

  test("a few named files need no archive", async () => {
    const agent = await hub.connect();
    expect((await agent.call("grep_code", { ...APP, pattern: "npm", path: "scripts" })).items).toHaveLength(2);
    expect(downloads()).toBe(0);
  });

  test("it is shared with those who can read the code, and with nobody else", async () => {
    const server = createServer({ host: hub.sandbox.host, version: "0.0.0" });
    onTestFinished(() => server.close());
    const grep = async (token, ref) => {
      const agent = await createAgent(await connectClient(server.serviceFor({ id: token ?? "nobody", token }), {}));
      return (await agent.attempt("grep_code", { ...INTERNAL, pattern: ".", ref }).finally(agent.close)).value;
    };
    const { commit_sha, items } = await grep(hub.sandbox.token);
    expect(items.length).toBeGreaterThan(0);
    const withOnly = (permissions) =>
      hub.sandbox.replaceToken("maintainer", { token: { type: "fine-grained", permissions } });
    expect((await grep(withOnly({ contents: "read" }), commit_sha)).items).toEqual(items);
    for (const token of [undefined, hub.sandbox.tokenOf("outsider"), withOnly({ issues: "read" })])
      for (const ref of [commit_sha, "main"]) expect(Object.keys(await grep(token, ref))).toEqual(["error"]);
    expect(downloads()).toBe(1);
  });

  test("a damaged download fails the call, and not the next", async () => {
    const agent = await hub.connect();
    hub.sandbox.inject({ route: "/repos/{owner}/{repo}/tarball/{ref}", status: 200, body: "not gzip", times: 1 });
    expect((await agent.fail("grep_code", { ...APP, pattern: "npm" })).code).toBe("unavailable");
    expect(await agent.call("grep_code", { ...APP, pattern: "npm" })).toEqual(
      await hub.call("grep_code", { ...APP, pattern: "npm" }),
    );
  });

  test("a temporary folder that cannot be written to is named, and tried again", async () => {
    const agent = await hub.connect();
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("TMPDIR", "/no/such/folder");
    expect((await agent.fail("grep_code", { ...APP, pattern: "npm" })).hint).toContain("TMPDIR");
    vi.unstubAllEnvs();
    expect((await agent.call("grep_code", { ...APP, pattern: "npm" })).items).not.toEqual([]);
  });
});

describe("limits", () => {
  const TREES = "/repos/{owner}/{repo}/git/trees/{tree_sha}";

  test("a commit past the limit is refused before any download", async () => {
    const tree = Array.from({ length: 30 }, (_, index) => ({
      path: `${index}`,
      mode: "100644",
      type: "blob",
      sha: `${index}`.padStart(40, "a"),
      size: 90e6,
    }));
    hub.sandbox.inject({ route: TREES, status: 200, body: { sha: "a".repeat(40), truncated: false, tree } });
    expect(await (await hub.connect()).fail("grep_code", { ...APP, pattern: "x" })).toMatchObject({
      code: "too_large",
      message: expect.stringContaining("2048"),
    });
    expect(downloads()).toBe(0);
  });

  test("a tree that GitHub cuts is listed directory by directory", async () => {
    const whole = await hub.call("get_file_contents", { ...APP, recursive: true });
    hub.sandbox.inject({
      route: TREES,
      times: 1,
      status: 200,
      body: { sha: "a".repeat(40), truncated: true, tree: [] },
    });
    expect(await (await hub.connect()).call("get_file_contents", { ...APP, recursive: true })).toEqual(whole);
  });

  test.each(['{"tree":[{"path":"a"', "not JSON", "{}"])(
    "the listing %s is not taken for an empty tree",
    async (body) => {
      hub.sandbox.inject({ route: TREES, status: 200, body });
      expect((await (await hub.connect()).fail("grep_code", { ...APP, pattern: "x" })).code).toBe("unavailable");
    },
  );

  test("files that are not searched yet are counted, and come with the next call", async () => {
    const args = { ...at("ignored"), pattern: "word", output: "files" };
    expect(await hub.call("grep_code", args)).toMatchObject({
      total: 101,
      warnings: [expect.stringContaining("Not searched: 3 files")],
    });
    const second = await hub.call("grep_code", args);
    expect([second.total, second.warnings]).toEqual([104, undefined]);
  });

  test("each page of many files has the totals of all", async () => {
    const pages = await hub.pages("grep_code", { ...at("wide"), pattern: "word", output: "count" });
    expect(pages.flatMap(({ items }) => items.map(({ path }) => path))).toEqual(
      Object.keys(repositories.wide).toSorted(),
    );
    expect(new Set(pages.map(({ total, totalMatches }) => [total, totalMatches].join(" ")))).toEqual(
      new Set(["2100 4200"]),
    );
  });

  test("a line of 3 MB is searched to its end, and shown around the match", async () => {
    const { items } = await hub.call("grep_code", { ...at("long"), pattern: String.raw`needle\d+ .$`, context: 1 });
    expect(items).toEqual([
      {
        path: "line.js",
        line: 1,
        text: expect.stringMatching(/^….{490} needle42 z$|^….*needle42 z$/),
        after: ["next"],
      },
    ]);
  });

  test("a long file is counted and numbered across the pieces in which it is read", async () => {
    const args = { ...at("long"), paths: ["rows.txt"] };
    expect((await hub.call("grep_code", { ...args, pattern: "^row$", output: "count" })).totalMatches).toBe(40_000);
    const { items } = await hub.call("grep_code", { ...at("keys"), pattern: "no-known", context: 1 });
    expect(items.at(-1)).toEqual({ path: "own.txt", line: 20_001, text: OWN, before: ["filler ".repeat(20)] });
  });
});

describe("arguments", () => {
  test("a path that names nothing, and a pattern that is no expression, are explained", async () => {
    expect((await hub.call("grep_code", { ...APP, pattern: "x", paths: ["cart.js"] })).warnings[0]).toContain(
      'No file matches "cart.js"',
    );
    expect((await hub.fail("grep_code", { ...APP, pattern: "total(" })).hint).toContain("fixedString");
    expect((await hub.fail("grep_code", { ...APP, pattern: "x", ref: "a".repeat(40) })).code).toBe("not_found");
    expect((await hub.fail("grep_code", { ...APP, pattern: "x", ref: "#17" })).message).toContain("refs/pull/17/head");
  });

  test("a pull request's code is searched, unless lockdown withholds it", async () => {
    const args = { ...APP, pattern: ".", ref: "refs/pull/19/head" };
    expect((await hub.call("grep_code", args)).commit_sha).toBe(
      (await hub.github("GET /repos/acme/app/pulls/19")).head.sha,
    );
    expect((await (await hub.connect({ lockdown: true })).fail("grep_code", args)).code).toBe("lockdown");
  });

  test("without a token a public repository is searched whole", async () => {
    const args = { ...APP, pattern: "e", output: "count" };
    expect(await (await hub.connect({ as: null })).call("grep_code", args)).toEqual(await hub.call("grep_code", args));
  });

  test.each([1024, 32_768])("pages of %i bytes are all of one commit", async (maxResultBytes) => {
    const agent = await hub.connect({ maxResultBytes });
    await push("rows.txt", "row\n".repeat(300));
    const args = { ...APP, pattern: "^row" };
    const { next } = await agent.call("grep_code", args);
    await push("a.txt", "row\n");
    expect((await agent.fail("grep_code", { ...args, ...next })).code).toBe("stale");
  });
});

describe("a credential", () => {
  const guesses = [TOKEN.slice(0, 8), KEY_LINE.slice(10, 22), OWN.slice(2, 12)];

  test("cannot be guessed by what matches", async () => {
    const [redacting, plain] = [await hub.connect({ secrets: [OWN] }), await hub.connect({ redact: false })];
    for (const pattern of guesses) {
      const args = { ...at("keys"), pattern, output: "count" };
      expect((await redacting.call("grep_code", args)).items).toEqual([]);
      expect((await plain.call("grep_code", args)).items).toHaveLength(2);
      const history = { ...at("keys"), changed_text: pattern };
      expect((await redacting.call("list_commits", history)).items).toEqual([]);
      expect((await plain.call("list_commits", history)).items).toHaveLength(1);
    }
  });

  test("is found as its marker, and leaves the lines their numbers", async () => {
    const { items } = await hub.call("grep_code", { ...at("keys"), pattern: "redacted|last", paths: ["id.pem"] });
    expect(items.map(({ line, text }) => [line, text])).toEqual([
      [2, "[hubward:redacted]"],
      [3, "[hubward:redacted]"],
      [5, "last"],
    ]);
  });
});

test("what is found in a private repository is remembered, also when it comes from the cache", async () => {
  const comment = { ...APP, issue_number: 1, body: "Hello", confirm: true };
  const server = createServer({ host: hub.sandbox.host, version: "0.0.0" });
  onTestFinished(() => server.close());
  for (const id of ["first", "second"]) {
    const agent = await createAgent(await connectClient(server.serviceFor({ id, token: hub.sandbox.token }), {}));
    await agent.call("grep_code", { ...INTERNAL, pattern: "." });
    expect((await agent.fail("add_issue_comment", comment).finally(agent.close)).message).toContain("acme/internal");
  }
});

describe("cheap looks", () => {
  test("several files and ranges come from one commit, and each failure has its own row", async () => {
    const path = "scripts/release.sh";
    const files = [
      { path, start_line: 3 },
      { path, end_line: 1 },
      { path: "nothing" },
      { path: "src" },
      { path: "docs/logo.png" },
      { path, start_line: 9 },
    ];
    expect((await hub.call("get_file_contents", { ...APP, files })).files).toMatchObject([
      { path, start_line: 3, end_line: 4, content: "npm test\nnpm publish\n" },
      { path, total_lines: 4, content: "#!/bin/sh\n" },
      ...["nothing at", "directory", "image", "ends at line 4"].map((words) => ({
        error: expect.stringContaining(words),
      })),
    ]);
    expect((await hub.fail("get_file_contents", { ...APP, path, files })).code).toBe("invalid_arguments");
  });

  test("several long files come whole through the pages", async () => {
    const texts = { "a.txt": "a\n".repeat(3000), "b.txt": "b\n".repeat(3000) };
    for (const [path, text] of Object.entries(texts)) await push(path, text);
    const agent = await hub.connect({ maxResultBytes: 4096 });
    const pages = await agent.pages("get_file_contents", {
      ...APP,
      files: Object.keys(texts).map((path) => ({ path })),
    });
    const joined = {};
    for (const { path, content = "" } of pages.flatMap(({ files }) => files))
      joined[path] = (joined[path] ?? "") + content;
    expect(joined).toEqual(texts);
  });

  test("the paths below a directory, or where a missing one may be", async () => {
    expect((await hub.call("get_file_contents", { ...APP, path: "scripts", recursive: true })).paths).toEqual([
      "scripts/release.sh",
    ]);
    expect((await hub.fail("get_file_contents", { ...APP, path: "Scripts", recursive: true })).near_paths).toEqual([
      "scripts",
    ]);
  });

  test("changed_text gives a line for each commit, or the fields that are asked for, and lockdown still knows who wrote it", async () => {
    const { commit } = await push("new.txt", "xyzzy\n");
    const args = { ...APP, path: "new.txt", changed_text: "xyzzy" };
    const brief = { items: [{ sha: commit.sha, commit: { message: "Add" } }] };
    expect(await hub.call("list_commits", args)).toEqual(brief);
    expect(await (await hub.connect({ lockdown: true })).call("list_commits", args)).toEqual(brief);
    expect((await hub.call("list_commits", { ...args, fields: ["author"] })).items).toEqual([
      { author: { login: "maintainer" } },
    ]);
  });

  test("all are default tools", async () => {
    const names = (await hub.service({ toolsets: undefined }).listTools()).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["grep_code", "get_file_blame", "list_label"]));
  });
});
