import { expect, test } from "vitest";
import { useSandbox } from "./client.ts";
import { accept, commit } from "./edits.ts";

const { as } = useSandbox();
const [maintainer, contributor, outsider] = [as("maintainer"), as("contributor"), as("outsider")];
const tipOf = async (ref: string) => (await maintainer.get(`~/git/ref/${ref}`)).object.sha;
const messages = async (query: string) =>
  (await maintainer.get(`~/commits?${query}`)).map(({ commit }) => commit.message.split("\n")[0]);

test("branches, tags and releases", async () => {
  expect(await maintainer.get("~/branches?protected=true")).toMatchObject([{ name: "main" }]);
  expect((await maintainer.get("~/branches/feature/free-shipping")).commit.author.login).toBe("contributor");
  expect((await maintainer.get("~/git/ref/tags/v1.0.0")).object.type).toBe("commit");
  const annotated = await maintainer.get(`~/git/tags/${await tipOf("tags/v1.1.0")}`);
  expect(await maintainer.get("~/tags")).toMatchObject([
    { name: "v1.1.0", commit: { sha: annotated.object.sha } },
    { name: "v1.0.0" },
  ]);
  expect(await maintainer.get("~/git/matching-refs/tags/v1")).toHaveLength(2);
  expect((await maintainer.get("~/releases/latest")).tag_name).toBe("v1.1.0");
  expect([(await maintainer.get("~/releases")).length, (await outsider.get("~/releases")).length]).toEqual([3, 2]);
  expect((await maintainer("GET ~/releases/tags/v1.2.0")).status).toBe(404);
});

test("history is filtered by ref, path, author and time", async () => {
  expect(await messages("sha=v1.0.0&path=src")).toEqual(["Format prices", "Add up a cart"]);
  expect(await messages("sha=v1.1.0&author=contributor")).toEqual(["Add discount codes", "Format prices"]);
  expect(await messages("until=2020-01-01T00:00:00Z")).toEqual([]);
});

test("names never reach git as options", async () => {
  expect((await maintainer("GET ~/commits?sha=--all")).status).toBe(404);
  expect((await maintainer("GET ~/commits/--output=x")).status).toBe(422);
  for (const path of ["--all", ":(glob)**", "../x", "%00"]) expect(await messages(`path=${path}`)).toEqual([]);
  await commit(maintainer, "--force", { "-p": "x\n", 'é "q"\tz.txt': "y\n" }, "--amend");
  expect(await messages("sha=--force&path=-p")).toEqual(["--amend"]);
  expect((await maintainer.get("~/commits/--force")).files.map(({ filename }) => filename)).toEqual([
    "-p",
    'é "q"\tz.txt',
  ]);
});

test("a commit's files show additions, removals, renames and changes of type", async () => {
  const cart = (await maintainer("GET ~/contents/src/cart.js", undefined, accept("raw"))).text;
  const files = {
    "lib/cart.js": cart,
    "src/cart.js": null,
    "package.json": null,
    "docs/README.md": "text\n",
    "new.txt": "diff --git a b\n+\n",
  };
  const { files: changed, stats } = await maintainer.get(
    `~/commits/${(await commit(maintainer, "work", files)).slice(0, 7)}`,
  );
  expect(changed).toMatchObject([
    { filename: "docs/README.md", status: "changed", additions: 1, deletions: 1 },
    { filename: "lib/cart.js", status: "renamed", previous_filename: "src/cart.js", changes: 0 },
    { filename: "new.txt", status: "added", patch: "@@ -0,0 +1,2 @@\n+diff --git a b\n++" },
    { filename: "package.json", status: "removed", deletions: 6 },
  ]);
  expect(stats).toEqual({ total: 10, additions: 3, deletions: 7 });
  const binary = (await maintainer.get("~/commits/v1.1.0")).files.find(({ filename }) => filename === "docs/logo.png");
  expect(binary).not.toHaveProperty("patch");
  expect((await maintainer("GET ~/commits/work", undefined, accept("diff"))).text).toContain("rename from src/cart.js");
  expect((await maintainer.get("~/commits/v1.0.0~2")).files).toHaveLength(4);
});

test("comparing uses the merge base, also across forks", async () => {
  expect(await maintainer.get("~/compare/main...feature/free-shipping")).toMatchObject({
    status: "diverged",
    ahead_by: 1,
    behind_by: 2,
    files: [{ filename: "src/shipping.js" }],
  });
  expect((await maintainer.get("~/compare/main...outsider:fix-typo")).status).toBe("ahead");
  expect(await maintainer.get("~/compare/main...main")).toMatchObject({ status: "identical", files: [] });
});

test("trees keep modes, and refuse what git would not hold", async () => {
  const { tree, sha } = await maintainer.get("~/git/trees/main?recursive=0");
  const modes = Object.fromEntries(tree.map(({ path, mode }) => [path, mode]));
  expect(modes).toMatchObject({ src: "040000", "scripts/release.sh": "100755", "docs/README.md": "120000" });
  const post = (entry) => maintainer("POST ~/git/trees", { base_tree: sha, tree: [{ mode: "100644", ...entry }] });
  const bad = [".git/config", "../x", "/x", "a//b", "README.md/x"].map((path) => ({ path, content: "x" }));
  for (const entry of [...bad, { path: "absent", sha: null }, { path: "x", sha }, { path: "x" }]) {
    expect((await post(entry)).status, entry.path).toBe(422);
  }
  expect((await post({ path: "scripts/release.sh", sha: null })).json.tree.map(({ path }) => path)).not.toContain(
    "scripts",
  );
  expect(
    (await maintainer("POST ~/git/trees", { tree: [{ path: "only", mode: "100644", content: "" }] })).json.tree,
  ).toHaveLength(1);
});

test("objects have git's own SHAs, and stay in their repository", async () => {
  const { sha } = (await maintainer("POST ~/git/blobs", { content: btoa("hello\n"), encoding: "base64" })).json;
  expect(sha).toBe("ce013625030ba8dba906f756967f9e9ca394464a");
  expect((await maintainer(`GET ~/git/blobs/${sha}`, undefined, accept("raw+json"))).text).toBe("hello\n");
  expect((await maintainer.get(`~/git/blobs/${sha}`)).size).toBe(6);
  expect((await maintainer(`GET /repos/acme/internal/git/blobs/${sha}`)).status).toBe(404);
  const tag = await maintainer("POST ~/git/tags", {
    tag: "v2",
    message: "Two",
    object: await tipOf("heads/main"),
    type: "commit",
  });
  await maintainer("POST ~/git/refs", { ref: "refs/tags/v2", sha: tag.json.sha });
  expect((await maintainer.get(`~/git/commits/${(await maintainer.get("~/commits/v2")).sha}`)).parents).toHaveLength(2);
});

test("refs need valid, free names and move only forwards unless forced", async () => {
  const sha = await tipOf("tags/v1.0.0");
  for (const ref of [
    "topic",
    "refs/heads/a..b",
    "refs/heads/a b",
    "refs/heads/main",
    "refs/heads/feature",
    "refs/pull/1/head",
  ]) {
    expect((await maintainer("POST ~/git/refs", { ref, sha })).status, ref).toBe(422);
  }
  expect((await outsider("POST ~/git/refs", { ref: "refs/heads/mine", sha })).status).toBe(404);
  const move = async (branch, force) => (await maintainer(`PATCH ~/git/refs/heads/${branch}`, { sha, force })).status;
  expect([
    await move("feature/free-shipping", false),
    await move("feature/free-shipping", true),
    await move("main", true),
  ]).toEqual([422, 200, 422]);
  expect((await maintainer("DELETE ~/git/refs/heads/main")).status).toBe(422);
});

test("a protected branch takes pushes only from administrators, and their closing words count", async () => {
  await expect(commit(contributor, "main", { a: "a" })).rejects.toThrow("through a pull request");
  await commit(maintainer, "main", { a: "a" }, "Multiply by quantity\n\nFixes #1, see #2");
  expect([(await maintainer.get("~/issues/1")).state, (await maintainer.get("~/issues/2")).state]).toEqual([
    "closed",
    "open",
  ]);
});

test("repositories are created, empty until their first file, and forked", async () => {
  const { status, json } = await contributor("POST /user/repos", { name: "my notes", private: true });
  expect([status, json.full_name]).toEqual([201, "contributor/my-notes"]);
  const notes = "/repos/contributor/my-notes";
  expect((await contributor("POST /user/repos", { name: "My-Notes" })).status).toBe(422);
  expect((await contributor(`GET ${notes}/commits`)).status).toBe(409);
  expect((await contributor(`POST ${notes}/git/blobs`, { content: "x" })).status).toBe(409);
  expect((await contributor(`PUT ${notes}/contents/a.txt`, { message: "First", content: "" })).status).toBe(201);
  expect(await contributor.get(`${notes}/commits`)).toMatchObject([{ parents: [] }]);

  expect((await outsider("POST /orgs/acme/repos", { name: "mine" })).status).toBe(403);
  await contributor("POST /orgs/acme/repos", { name: "docs", auto_init: true });
  expect((await contributor.get("/repos/acme/docs/readme")).name).toBe("README.md");
  expect((await outsider.get("/orgs/acme/repos")).map(({ name }) => name)).toEqual(["docs", "app"]);

  const fork = await contributor("POST ~/forks", { default_branch_only: true });
  expect([fork.status, fork.json.parent.full_name]).toEqual([202, "acme/app"]);
  expect(await contributor.get("/repos/contributor/app/branches")).toHaveLength(1);
  expect((await contributor("POST ~/forks")).json.id).toBe(fork.json.id);
  expect(await contributor.get("~/forks")).toHaveLength(2);
  expect(await contributor.get("/user/repos")).toHaveLength(5);
  expect(await contributor.get("/users/contributor/repos")).toHaveLength(1);
});
