import type { GetRepositoryTreeInput } from "@hubward/core";
import { posix } from "node:path";
import type { Handler, LongRead } from "../../operation.ts";
import { readVersionAt } from "../commits/version.ts";
import { longRead } from "../shared/long-read.ts";
import { MODES, openTree, readTree } from "./tree.ts";

const LONG: LongRead<GetRepositoryTreeInput> = {
  version: (input, { github }) => readVersionAt(github, input, input.tree_sha),
};

export const getRepositoryTree: Handler<"get_repository_tree"> = longRead(LONG, async (input, { github, warn }) => {
  const { owner, repo, tree_sha = "HEAD", recursive, path_filter = "" } = input;
  const repository = { owner, repo };
  const prefix = path_filter.replace(/^\.?\//, "");
  // Starting at the filter's directory gets at parts of a repository that is too large for GitHub to list whole.
  const directory = prefix.slice(0, Math.max(prefix.lastIndexOf("/"), 0));
  const start = await openTree(github, repository, tree_sha).entryAt(directory);
  const { tree, truncated } =
    start?.mode === MODES.dir
      ? await readTree(github, repository, start.sha, { recursive })
      : { tree: [], truncated: false };
  if (truncated)
    warn("GitHub left entries out of this large tree. Narrow it with a `path_filter` that ends in a slash.");
  const items = tree
    .map((entry) => ({ ...entry, path: posix.join(directory, entry.path) }))
    .filter(({ path }) => path.startsWith(prefix));
  if (prefix && items.length === 0 && !truncated)
    warn(`No path starts with ${JSON.stringify(prefix)}. \`path_filter\` is a prefix, in its exact case, and no glob.`);
  return { items, total: items.length, truncated: truncated || undefined };
});
