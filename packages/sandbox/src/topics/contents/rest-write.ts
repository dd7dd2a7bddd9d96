import * as z from "zod";
import { type Commit, writeBlob } from "../../git/objects.ts";
import { type Entry, entryAt, MODES } from "../../git/trees.ts";
import { bodyOf } from "../../rest/input.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { type RepositoryCall, repositoryOf } from "../../rest/targets.ts";
import { authorize } from "../../world/access.ts";
import { found, notFound, Refusal, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { checkPush } from "../branches/protection.ts";
import { Person, signature } from "../git/authors.ts";
import { commitChanges, treeOf } from "../git/commit.ts";
import { BRANCHES, push, tipOf } from "../git/refs.ts";
import { renderGitCommit } from "../git/render.ts";
import { signForApp } from "../git/signatures.ts";
import { describe } from "./render.ts";

const Change = z.object({
  message: z.string(),
  sha: z.string().optional(),
  branch: z.string().optional(),
  author: Person.optional(),
  committer: Person.optional(),
});
const Write = Change.extend({ content: z.string() });
const Deletion = Change.required({ sha: true });

type FileCall = RepositoryCall<"path"> & Session;

interface Target {
  repository: Repository;
  branch: string;
  current: Entry | undefined;
}

export const writeRoutes: Route[] = [
  route("PUT /repos/{owner}/{repo}/contents/{path}", (call) => {
    const body = bodyOf(call, Write);
    const target = targetOf(call, body);
    const { repository, branch, current } = target;
    if (/[^A-Za-z0-9+/=\s]/.test(body.content)) throw unprocessable("content is not valid Base64");
    const content = Buffer.from(body.content, "base64");
    // The mode stays, so writing to a symlink changes where it leads.
    const entry = { mode: current?.mode ?? MODES.file, sha: writeBlob(repository.git, content) };
    const commit = commitFile(call, target, entry, body);
    const described = describe(
      { repository, ref: branch, tree: commit.tree },
      call.params.path,
      entry,
      content.length,
      call,
    );
    const { url, html_url, git_url, download_url } = described;
    const links = { html_url: html_url ?? url, git_url: git_url ?? url, download_url: download_url ?? url };
    const _links = { self: url, git: links.git_url, html: links.html_url };
    return {
      status: current ? 200 : 201,
      json: {
        content: { ...described, ...links, _links, type: "file" },
        commit: renderGitCommit(commit, repository, call),
      },
    };
  }),

  route("DELETE /repos/{owner}/{repo}/contents/{path}", (call) => {
    const body = bodyOf(call, Deletion);
    const target = targetOf(call, body);
    found(target.current);
    return ok({
      content: null,
      commit: renderGitCommit(commitFile(call, target, null, body), target.repository, call),
    });
  }),
];

/** The file as it is now, which must be the version that the request names. */
function targetOf(call: FileCall, { sha, ...body }: z.infer<typeof Change>): Target {
  const repository = repositoryOf(call);
  authorize(call, repository, "write");
  const { path } = call.params;
  const branch = (body.branch || repository.defaultBranch).replace(/^refs\/heads\//, "");
  const tip = tipOf(repository, branch);
  if (tip === undefined && repository.refs.size > 0) throw notFound(`Branch ${branch} not found`);

  const current = entryAt(repository.git, treeOf(repository, tip), path);
  if (current?.mode === MODES.tree || current?.mode === MODES.submodule) throw unprocessable(`${path} is not a file`);
  if (current && !sha) throw unprocessable(`Invalid request.\n\n"sha" wasn't supplied.`);
  if (current && sha !== current.sha) throw new Refusal(409, `${path} does not match ${sha}`);
  return { repository, branch, current };
}

function commitFile(
  call: FileCall,
  { repository, branch }: Target,
  entry: Entry | null,
  body: z.infer<typeof Change>,
): Commit {
  const committer = signature(call, body.committer);
  const commit = commitChanges(repository, {
    parent: tipOf(repository, branch),
    changes: new Map([[call.params.path, entry]]),
    message: body.message,
    author: body.author ? signature(call, body.author) : committer,
    committer,
  });
  signForApp(call, repository, commit.sha, body);
  try {
    checkPush(call, repository, BRANCHES + branch, commit.sha);
  } catch (error) {
    // These routes report a protected branch as a conflict.
    throw error instanceof Refusal && error.status === 422 ? new Refusal(409, error.message) : error;
  }
  const isFirst = repository.refs.size === 0;
  push(call, repository, BRANCHES + branch, commit.sha);
  if (isFirst) repository.defaultBranch = branch;
  return commit;
}
