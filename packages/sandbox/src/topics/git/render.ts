import type { Commit, Signature, Tag } from "../../git/objects.ts";
import type { GitObject } from "../../git/store.ts";
import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import type { Repository } from "../../world/repositories.ts";
import { encodePath, repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { isSigned } from "./signatures.ts";

const UNSIGNED = { verified: false, reason: "unsigned", signature: null, payload: null, verified_at: null };

/** Git's objects and refs are no entities here: their node ids have GitHub's form, but `node` does not find them. */
export function gitNodeId(prefix: string, repository: Repository, name: string): string {
  return `${prefix}_${Buffer.from(`${repository.id}:${name}`).toString("base64url")}`;
}

export function objectUrl(
  { type, sha }: Pick<GitObject, "sha" | "type">,
  repository: Repository,
  context: Context,
): string {
  return `${repositoryUrls(repository, context).api}/git/${type}s/${sha}`;
}

export function renderRef(ref: string, repository: Repository, context: Context): Schema<"git-ref"> {
  const sha = repository.refs.get(ref) ?? "";
  const object = { sha, type: repository.git.read(sha)?.type ?? "commit" };
  return {
    ref,
    node_id: gitNodeId("REF", repository, ref),
    url: `${repositoryUrls(repository, context).api}/git/${encodePath(ref)}`,
    object: { ...object, url: objectUrl(object, repository, context) },
  };
}

export function renderGitCommit(commit: Commit, repository: Repository, context: Context): Schema<"git-commit"> {
  const link = (sha: string): { sha: string; url: string; html_url: string } => ({
    sha,
    url: objectUrl({ type: "commit", sha }, repository, context),
    html_url: `${repositoryUrls(repository, context).web}/commit/${sha}`,
  });
  return {
    ...link(commit.sha),
    node_id: gitNodeId("C", repository, commit.sha),
    author: renderSignature(commit.author),
    committer: renderSignature(commit.committer),
    message: commit.message,
    tree: { sha: commit.tree, url: objectUrl({ type: "tree", sha: commit.tree }, repository, context) },
    parents: commit.parents.map(link),
    verification: isSigned(context.world, repository, commit.sha)
      ? { ...UNSIGNED, verified: true, reason: "valid" }
      : UNSIGNED,
  };
}

export function renderGitTag(tag: Tag, repository: Repository, context: Context): Schema<"git-tag"> {
  return {
    sha: tag.sha,
    node_id: gitNodeId("TA", repository, tag.sha),
    url: objectUrl({ type: "tag", sha: tag.sha }, repository, context),
    tag: tag.name,
    message: tag.message,
    tagger: renderSignature(tag.tagger),
    object: { ...tag.target, url: objectUrl(tag.target, repository, context) },
    verification: UNSIGNED,
  };
}

/** GitHub breaks base64 into lines of 60 characters. */
export function base64Lines(content: Buffer): string {
  return content.toString("base64").replaceAll(/.{1,60}/g, "$&\n");
}

function renderSignature({ name, email, date }: Signature): { name: string; email: string; date: string } {
  return { name, email, date: timestamp(date) };
}
