import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { byPush } from "../harness/moves.ts";

export const examples: Example[] = [
  {
    tool: "create_branch",
    args: { ...APP, branch: "fix/quantity" },
    shows: { ref: "refs/heads/fix/quantity" },
    move: byPush("main"),
  },
  {
    tool: "list_branches",
    args: { ...APP, perPage: 1 },
    shows: { default_branch: "main", items: [{ name: "any-case-codes", protected: false }] },
  },
  { tool: "list_tags", args: APP, shows: { items: [{ name: "v1.1.0" }, { name: "v1.0.0" }] } },
  { tool: "get_tag", args: { ...APP, tag: "v1.1.0" }, shows: { tag: "v1.1.0", object: { type: "commit" } } },
  {
    tool: "list_commits",
    args: { ...APP, path: "scripts" },
    shows: { items: [{ commit: { message: "Test every push, and script the release" } }] },
  },
  {
    tool: "get_commit",
    args: { ...APP, sha: "feature/free-shipping" },
    shows: { author: { login: "contributor" }, files: [{ filename: "src/shipping.js", additions: 1 }] },
  },
  {
    tool: "compare_refs",
    args: { ...APP, base: "v1.1.0", head: "feature/free-shipping" },
    shows: { status: "ahead", ahead_by: 1, files: [{ filename: "src/shipping.js" }] },
  },
  {
    tool: "delete_branch",
    args: { ...APP, branch: "feature/free-shipping" },
    shows: { ref: "refs/heads/feature/free-shipping" },
    move: byPush("feature/free-shipping"),
  },
];
