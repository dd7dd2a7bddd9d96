import * as z from "zod";
import { parseCommit, parseTag, writeBlob, writeCommit, writeTag } from "../../git/objects.ts";
import { bodyOf } from "../../rest/input.ts";
import { bytes, created, ok, RAW, wants } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { found, unprocessable } from "../../world/refusal.ts";
import { Person, signature } from "./authors.ts";
import { base64Lines, gitNodeId, objectUrl, renderGitCommit, renderGitTag } from "./render.ts";
import { signForApp } from "./signatures.ts";
import { findObject, givenObject, isFullSha, readableGit, writableGit } from "./targets.ts";

const NewBlob = z.object({ content: z.string(), encoding: z.enum(["utf-8", "base64"]).default("utf-8") });

const NewCommit = z.object({
  message: z.string(),
  tree: z.string(),
  parents: z.array(z.string()).default([]),
  author: Person.optional(),
  committer: Person.optional(),
});

const NewTag = z.object({
  tag: z.string(),
  message: z.string(),
  object: z.string(),
  type: z.enum(["commit", "tree", "blob"]),
  tagger: Person.optional(),
});

export const objectRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/git/blobs/{file_sha}", (call) => {
    const repository = readableGit(call);
    if (!isFullSha(call.params.file_sha)) {
      throw unprocessable("The sha parameter must be exactly 40 characters and contain only [0-9a-f].");
    }
    const blob = found(findObject(repository, "blob", call.params.file_sha));
    if (wants(call, "raw")) return bytes(blob.content, RAW);
    return ok({
      sha: blob.sha,
      node_id: gitNodeId("B", repository, blob.sha),
      url: objectUrl(blob, repository, call),
      size: blob.content.length,
      encoding: "base64",
      content: base64Lines(blob.content),
    });
  }),

  route("POST /repos/{owner}/{repo}/git/blobs", (call) => {
    const repository = writableGit(call);
    const { content, encoding } = bodyOf(call, NewBlob);
    const sha = writeBlob(repository.git, Buffer.from(content, encoding));
    return created({ sha, url: objectUrl({ type: "blob", sha }, repository, call) });
  }),

  route("GET /repos/{owner}/{repo}/git/commits/{commit_sha}", (call) => {
    const repository = readableGit(call);
    const commit = parseCommit(found(findObject(repository, "commit", call.params.commit_sha)));
    return ok(renderGitCommit(commit, repository, call));
  }),

  route("POST /repos/{owner}/{repo}/git/commits", (call) => {
    const repository = writableGit(call);
    const body = bodyOf(call, NewCommit);
    const author = signature(call, body.author);
    const commit = writeCommit(repository.git, {
      tree: givenObject(repository, "tree", body.tree).sha,
      parents: body.parents.map((sha) => givenObject(repository, "commit", sha).sha),
      author,
      committer: body.committer ? signature(call, body.committer) : author,
      message: body.message,
    });
    signForApp(call, repository, commit.sha, body);
    return created(renderGitCommit(commit, repository, call));
  }),

  route("GET /repos/{owner}/{repo}/git/tags/{tag_sha}", (call) => {
    const repository = readableGit(call);
    return ok(renderGitTag(parseTag(found(findObject(repository, "tag", call.params.tag_sha))), repository, call));
  }),

  route("POST /repos/{owner}/{repo}/git/tags", (call) => {
    const repository = writableGit(call);
    const { tag, message, type, object, tagger } = bodyOf(call, NewTag);
    const target = givenObject(repository, type, object);
    const written = writeTag(repository.git, { name: tag, message, target, tagger: signature(call, tagger) });
    return created(renderGitTag(written, repository, call));
  }),
];
