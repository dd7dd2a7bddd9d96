import * as z from "zod";
import { writeBlob } from "../../git/objects.ts";
import { editTree, EMPTY_TREE, type Entry, entryAt, listTree, MODES } from "../../git/trees.ts";
import { bodyOf } from "../../rest/input.ts";
import { created, ok } from "../../rest/reply.ts";
import { type Route, route, type Schema } from "../../rest/route.ts";
import { found, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Context } from "../../world/world.ts";
import { treeOf } from "./commit.ts";
import { resolveCommit } from "./refs.ts";
import { objectUrl } from "./render.ts";
import { givenObject, isFullSha, readableGit, writableGit } from "./targets.ts";

const MAX_ENTRIES = 100_000;

const NewEntry = z.object({
  path: z.string(),
  mode: z.enum(MODES),
  sha: z.string().nullish(),
  content: z.string().optional(),
});

const NewTree = z.object({ tree: z.array(NewEntry).min(1), base_tree: z.string().optional() });

export const treeRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/git/trees/{tree_sha}", (call) => {
    const repository = readableGit(call);
    const tree = found(resolveTree(repository, call.params.tree_sha));
    // Any value turns it on, even `false`.
    return ok(renderTree(tree, call.query.recursive !== undefined, repository, call));
  }),

  route("POST /repos/{owner}/{repo}/git/trees", (call) => {
    const repository = writableGit(call);
    const { tree, base_tree } = bodyOf(call, NewTree);
    const base = base_tree === undefined ? EMPTY_TREE : resolveTree(repository, base_tree);
    if (base === undefined) throw unprocessable("base_tree is not a valid tree oid");
    const changes = new Map(tree.map((entry) => [entry.path, entryFor(entry, repository)]));
    return created(renderTree(editTree(repository.git, base, changes), false, repository, call));
  }),
];

/** A tree's own SHA, anything that names a commit, or `REVISION:PATH`. */
function resolveTree(repository: Repository, name: string): string | undefined {
  const [revision = "", ...path] = name.split(":");
  const commit = resolveCommit(repository, revision);
  const object = repository.git.read(commit === undefined ? revision : treeOf(repository, commit));
  const entry = object?.type === "tree" ? entryAt(repository.git, object.sha, path.join(":")) : undefined;
  return entry?.mode === MODES.tree ? entry.sha : undefined;
}

function entryFor({ mode, sha, content }: z.infer<typeof NewEntry>, repository: Repository): Entry | null {
  if ((sha === undefined) === (content === undefined)) {
    throw unprocessable("Must supply either tree.sha or tree.content. Request will be rejected if both are present.");
  }
  if (sha === null) return null;
  const target = sha ?? writeBlob(repository.git, content ?? "");
  // A submodule's commit is in another repository.
  if (mode === MODES.submodule && sha !== undefined && isFullSha(sha)) return { mode, sha: sha.toLowerCase() };
  const type = mode === MODES.tree ? "tree" : mode === MODES.submodule ? "commit" : "blob";
  return { mode, sha: givenObject(repository, type, target).sha };
}

function renderTree(sha: string, recursive: boolean, repository: Repository, context: Context): Schema<"git-tree"> {
  const entries = listTree(repository.git, sha, { recursive });
  return {
    sha,
    url: objectUrl({ type: "tree", sha }, repository, context),
    truncated: entries.length > MAX_ENTRIES,
    tree: entries.slice(0, MAX_ENTRIES).map((entry) => ({
      ...entry,
      url: entry.mode === MODES.submodule ? undefined : objectUrl(entry, repository, context),
    })),
  };
}
