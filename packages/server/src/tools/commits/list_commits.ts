import { invalidArguments } from "@hubward/core/internal";
import type { Context, Handler } from "../../operation.ts";
import { findNearPaths } from "../files/near-paths.ts";
import { pathOf, requireNoSlip } from "../files/path.ts";
import type { Location } from "../files/read-file.ts";
import { ifAvailable } from "../shared/found.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toCommit } from "./commit.ts";
import { ifEmpty } from "./refs.ts";

export const listCommits: Handler<"list_commits"> = async (input, context) => {
  const { github, page } = context;
  const { owner, repo, sha, path, author, since, until } = input;
  if (since && until && since > until) throw invalidArguments("`since` is after `until`", "Swap the two.");
  const filters = { sha, path: pathOf(path) || undefined, author, since, until };
  const commits = await github
    .page("GET /repos/{owner}/{repo}/commits", { owner, repo, ...filters }, page)
    .catch(ifEmpty);
  if (filters.path && commits?.data.length === 0)
    await warnOfUnknownPath({ repository: { owner, repo }, path: filters.path, ref: sha }, context);
  return commits ? mapList(listOf(commits), toCommit) : { items: [] };
};

/** To GitHub a wrong path is one that no commit has touched. */
async function warnOfUnknownPath(location: Location, context: Context): Promise<void> {
  const { path } = location;
  requireNoSlip(path);
  const near = await ifAvailable("The paths", findNearPaths(location, context), context.warn);
  if (!near || near.includes(path)) return;
  const advice = near.length > 0 ? `Did you mean ${near.join(" or ")}?` : "A path starts at the root, and is no glob.";
  context.warn(`There is nothing at ${path} now. ${advice}`);
}
