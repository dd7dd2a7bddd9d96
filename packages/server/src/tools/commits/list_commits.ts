import { invalidArguments } from "@hubward/core/internal";
import type { Page, PageRequest, Schemas } from "@hubward/github";
import type { Context, Handler } from "../../operation.ts";
import { findNearPaths } from "../files/near-paths.ts";
import { pathOf, requireNoSlip } from "../files/path.ts";
import type { Location } from "../files/read-file.ts";
import { ifAvailable } from "../shared/found.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { findChangedText } from "./changed-text.ts";
import { toCommit } from "./commit.ts";
import { ifEmpty } from "./refs.ts";

export const listCommits: Handler<"list_commits"> = async (input, context) => {
  const { owner, repo, sha, author, since, until, changed_text: text } = input;
  if (since && until && since > until) throw invalidArguments("`since` is after `until`", "Swap the two.");
  const path = pathOf(input.path) || undefined;

  async function read(page: PageRequest): Promise<Page<Schemas["commit"][]> | undefined> {
    const params = { owner, repo, sha, path, author, since, until };
    const commits = await context.github.page("GET /repos/{owner}/{repo}/commits", params, page).catch(ifEmpty);
    if (path && commits?.data.length === 0)
      await warnOfUnknownPath({ repository: { owner, repo }, path, ref: sha }, context);
    return commits;
  }

  if (text === undefined) return mapList(listOf((await read(context.page)) ?? { data: [] }), toCommit);
  if ((input.page ?? 1) > 1)
    throw invalidArguments("`changed_text` cannot be paged by number", "Leave out `page`, and follow `next` instead.");
  const found = mapList(await findChangedText(context, { owner, repo, path, text }, read), toCommit);
  if (input.fields?.length) return found;
  // As `git log --oneline`. Lockdown needs the author before the projection drops it.
  const brief = mapList(found, (item) => ({ ...item, commit: { message: item.commit?.message.split("\n")[0] ?? "" } }));
  return { ...brief, projection: ["sha", "commit"] };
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
