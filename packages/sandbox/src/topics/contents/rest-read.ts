import { readBlob } from "../../git/objects.ts";
import { type Entry, entryAt, MODES } from "../../git/trees.ts";
import { bytes, type BytesReply, type JsonReply, ok, RAW, wants } from "../../rest/reply.ts";
import { type Call, type Route, route, type Schema, webRoute } from "../../rest/route.ts";
import { type RepositoryCall, repositoryOf } from "../../rest/targets.ts";
import { found, notFound } from "../../world/refusal.ts";
import { treeOf } from "../git/commit.ts";
import { resolveCommit } from "../git/refs.ts";
import { findReadme, followLink, isFile, type Snapshot, submoduleUrl } from "./lookup.ts";
import { describe, renderDirectory, renderFile } from "./render.ts";

export const readRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/contents/{path}", (call) => {
    const snapshot = snapshotOf(call, call.query.ref);
    const { git } = snapshot.repository;
    const path = call.params.path.replaceAll(/^\/|\/$/g, "");
    const entry = found(entryAt(git, snapshot.tree, path));

    if (entry.mode === MODES.tree) {
      const entries = renderDirectory(snapshot, path, entry.sha, call);
      if (!wants(call, "object")) return ok(entries);
      const folder: Schema<"content-tree"> = { ...describe(snapshot, path, entry, 0, call), type: "dir", entries };
      return bytes(JSON.stringify(folder), "application/json; charset=utf-8");
    }
    if (entry.mode === MODES.submodule) {
      const submodule_git_url = submoduleUrl(snapshot, path);
      return ok({ ...describe(snapshot, path, entry, 0, call), type: "submodule", submodule_git_url });
    }
    const source = entry.mode === MODES.symlink ? followLink(snapshot, path, entry) : entry;
    if (source) return fileReply(call, snapshot, path, entry, source);
    const target = readBlob(git, entry.sha);
    return ok({ ...describe(snapshot, path, entry, target.length, call), type: "symlink", target: target.toString() });
  }),

  route("GET /repos/{owner}/{repo}/readme", (call) => {
    const snapshot = snapshotOf(call, call.query.ref);
    const entry = found(findReadme(snapshot.repository, snapshot.tree));
    return fileReply(call, snapshot, entry.path, entry, entry);
  }),

  // The ref and the path may both have slashes, so the shortest ref that exists decides.
  webRoute("GET /raw/{owner}/{repo}/{path}", (call) => {
    const repository = repositoryOf(call);
    const segments = call.params.path.split("/");
    for (let length = 1; length < segments.length; length += 1) {
      const commit = resolveCommit(repository, segments.slice(0, length).join("/"));
      if (commit === undefined) continue;
      const entry = entryAt(repository.git, treeOf(repository, commit), segments.slice(length).join("/"));
      if (!entry || !(isFile(entry) || entry.mode === MODES.symlink)) break;
      const content = readBlob(repository.git, entry.sha);
      return bytes(content, content.includes(0) ? "application/octet-stream" : "text/plain; charset=utf-8");
    }
    throw notFound();
  }),
];

function snapshotOf(call: RepositoryCall, wanted: string | undefined): Snapshot {
  const repository = repositoryOf(call);
  if (repository.refs.size === 0) throw notFound("This repository is empty.");
  const ref = wanted || repository.defaultBranch;
  const commit = found(resolveCommit(repository, ref), `No commit found for the ref ${ref}`);
  return { repository, ref, tree: treeOf(repository, commit) };
}

function fileReply(
  call: Call,
  snapshot: Snapshot,
  path: string,
  entry: Entry,
  source: Entry,
): BytesReply | JsonReply<Schema<"content-file">> {
  const reply = wants(call, "raw")
    ? bytes(readBlob(snapshot.repository.git, source.sha), RAW)
    : ok(renderFile(snapshot, path, entry, source, call));
  // The tag is the SHA of what is at the path, even where that is a link and the text is its target's.
  return { ...reply, headers: { ...reply.headers, etag: `"${entry.sha}"` } };
}
