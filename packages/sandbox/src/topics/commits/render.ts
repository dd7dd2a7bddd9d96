import type { FileDiff } from "../../git/diff.ts";
import type { Commit } from "../../git/objects.ts";
import type { Schema } from "../../rest/route.ts";
import type { Repository } from "../../world/repositories.ts";
import { encodePath, repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderAuthor } from "../accounts/render.ts";
import { userOf } from "../git/authors.ts";
import { renderGitCommit } from "../git/render.ts";

const MAX_PATCH = { lines: 20_000, bytes: 500 * 1024 };

type CommitJson = Schema<"commit"> & Pick<Schema<"commit-search-result-item">, "commit" | "author">;

export function renderCommit(commit: Commit, repository: Repository, context: Context): CommitJson {
  const { sha, node_id, html_url, parents, ...git } = renderGitCommit(commit, repository, context);
  const urlOf = (target: string): string => `${repositoryUrls(repository, context).api}/commits/${target}`;
  return {
    sha,
    node_id,
    commit: { ...git, comment_count: 0 },
    author: renderAuthor(userOf(context.world, commit.author), context),
    committer: renderAuthor(userOf(context.world, commit.committer), context),
    parents: parents.map((parent) => ({ ...parent, url: urlOf(parent.sha) })),
    url: urlOf(sha),
    html_url,
    comments_url: `${urlOf(sha)}/comments`,
  };
}

/** A changed file, as it is at `commit`. An oversized one has no patch. */
export function renderFile(
  file: FileDiff,
  commit: string,
  repository: Repository,
  context: Context,
): Schema<"diff-entry"> {
  const { api, web } = repositoryUrls(repository, context);
  const { sha, status, additions, deletions, patch = "" } = file;
  const path = encodePath(file.path);
  const fits = additions + deletions <= MAX_PATCH.lines && Buffer.byteLength(patch) <= MAX_PATCH.bytes;
  return {
    sha,
    filename: file.path,
    previous_filename: file.previousPath,
    status,
    additions,
    deletions,
    changes: additions + deletions,
    patch: fits ? file.patch : undefined,
    blob_url: `${web}/blob/${commit}/${path}`,
    raw_url: `${web}/raw/${commit}/${path}`,
    contents_url: `${api}/contents/${path}?ref=${commit}`,
  };
}
