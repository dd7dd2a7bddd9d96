import { posix } from "node:path";
import { readBlob } from "../../git/objects.ts";
import { type Entry, listTree, MODES } from "../../git/trees.ts";
import type { Schema } from "../../rest/route.ts";
import { fullName } from "../../world/repositories.ts";
import { encodePath, repositoryUrls, webUrl } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { base64Lines, objectUrl } from "../git/render.ts";
import type { Snapshot } from "./lookup.ts";

const MAX_INLINE_BYTES = 1024 * 1024;
const MAX_LISTED = 1000;

type Listed = Schema<"content-directory">[number];
type Described = Omit<Listed, "type" | "content">;

/** What GitHub says of anything at a path. */
export function describe(snapshot: Snapshot, path: string, entry: Entry, size: number, context: Context): Described {
  const { repository, ref } = snapshot;
  const { api, web } = repositoryUrls(repository, context);
  const isTree = entry.mode === MODES.tree;
  const isBlob = !isTree && entry.mode !== MODES.submodule;
  const place = encodePath(`${ref}/${path}`);
  const self = `${api}/contents/${encodePath(path)}?ref=${encodeURIComponent(ref)}`;
  const html = isTree || isBlob ? `${web}/${isTree ? "tree" : "blob"}/${place}` : null;
  const git =
    isTree || isBlob ? objectUrl({ type: isTree ? "tree" : "blob", sha: entry.sha }, repository, context) : null;
  return {
    name: posix.basename(path),
    path,
    sha: entry.sha,
    size,
    url: self,
    html_url: html,
    git_url: git,
    download_url: isBlob ? webUrl(context, `/raw/${fullName(repository)}/${place}`) : null,
    _links: { self, git, html },
  };
}

/** `source` holds the content, and differs from `entry` for a symlink. Past 1 MB the content is left out. */
export function renderFile(
  snapshot: Snapshot,
  path: string,
  entry: Entry,
  source: Entry,
  context: Context,
): Schema<"content-file"> {
  const content = readBlob(snapshot.repository.git, source.sha);
  const fits = content.length <= MAX_INLINE_BYTES;
  return {
    ...describe(snapshot, path, entry, content.length, context),
    type: "file",
    encoding: fits ? "base64" : "none",
    content: fits ? base64Lines(content) : "",
  };
}

/** This version of the API lists a submodule as a file. */
export function renderDirectory(snapshot: Snapshot, path: string, tree: string, context: Context): Listed[] {
  return listTree(snapshot.repository.git, tree)
    .slice(0, MAX_LISTED)
    .map((entry) => ({
      ...describe(snapshot, posix.join(path, entry.path), entry, entry.size ?? 0, context),
      type: entry.mode === MODES.tree ? "dir" : entry.mode === MODES.symlink ? "symlink" : "file",
    }));
}
