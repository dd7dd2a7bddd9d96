import { z } from "zod";
import type { Example, Move } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { byPush } from "../harness/moves.ts";
import { pushTo } from "../harness/pulls.ts";

const COMMIT = { ...APP, branch: "feature/free-shipping", message: "Tidy up" };

const overwrite: Move = async (hub, { path }) => {
  const route = `/repos/acme/app/contents/${String(path)}`;
  const { sha } = z.object({ sha: z.string() }).parse(await hub.github(`GET ${route}?ref=${COMMIT.branch}`));
  await hub.github(`PUT ${route}`, { branch: COMMIT.branch, message: "Start over", content: btoa("5000\n"), sha });
};

export const examples: Example[] = [
  {
    tool: "get_file_contents",
    args: { ...APP, path: "scripts/release.sh" },
    shows: { type: "file", content: "#!/bin/sh\nset -e\nnpm test\nnpm publish\n" },
  },
  {
    tool: "create_or_update_file",
    args: { ...COMMIT, path: "src/shipping.js", edits: [{ old_text: "5000", new_text: "4000" }] },
    shows: { files: [{ path: "src/shipping.js", status: "modified" }] },
    move: overwrite,
    settleWith: { sha: COMMIT.branch },
  },
  {
    tool: "push_files",
    args: {
      ...COMMIT,
      files: [
        { path: "NOTICE", content: "Acme\n" },
        { path: "docs/guide.md", delete: true },
      ],
      patch: "--- /dev/null\n+++ b/docs/thanks.md\n@@ -0,0 +1 @@\n+To all\n",
    },
    shows: {
      ref: "refs/heads/feature/free-shipping",
      files: [{ status: "added" }, { status: "removed" }, { path: "docs/thanks.md" }],
    },
    move: byPush(COMMIT.branch),
    settleWith: { sha: COMMIT.branch },
  },
  {
    tool: "cherry_pick",
    args: { ...APP, branch: COMMIT.branch },
    given: async (hub) => ({ commits: [await pushTo(hub, "sales-tax")] }),
    shows: { files: [{ path: "NOTES.md", status: "added" }] },
    move: byPush(COMMIT.branch),
    settleWith: { sha: COMMIT.branch },
  },
  {
    tool: "delete_file",
    args: { ...COMMIT, path: "docs/logo.png" },
    shows: { files: [{ status: "removed" }] },
    move: overwrite,
    settleWith: { sha: COMMIT.branch },
  },
  {
    tool: "grep_code",
    args: { ...APP, pattern: "npm (test|publish)$", paths: ["scripts"] },
    shows: {
      items: [
        { path: "scripts/release.sh", line: 3, text: "npm test" },
        { path: "scripts/release.sh", line: 4, text: "npm publish" },
      ],
    },
  },
  {
    tool: "get_repository_tree",
    args: { ...APP, recursive: true, path_filter: "scripts/" },
    shows: { items: [{ path: "scripts/release.sh", mode: "100755" }] },
  },
  {
    tool: "get_file_blame",
    args: { ...APP, path: "scripts/release.sh" },
    shows: { items: [{ starting_line: 1, ending_line: 4, author: { login: "maintainer" } }] },
  },
];
