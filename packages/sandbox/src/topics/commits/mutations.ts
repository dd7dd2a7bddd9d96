import type { MutationCreateCommitOnBranchArgs } from "@octokit/graphql-schema";
import { writeBlob } from "../../git/objects.ts";
import { type Entry, entryAt, MODES } from "../../git/trees.ts";
import { typedError } from "../../graphql/errors.ts";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { authorize, canRead } from "../../world/access.ts";
import { found, lacksRights } from "../../world/refusal.ts";
import { findRepository } from "../../world/repositories.ts";
import { repositoryUrls } from "../../world/urls.ts";
import { checkPush } from "../branches/protection.ts";
import { signature, webFlow } from "../git/authors.ts";
import { commitChanges, treeOf } from "../git/commit.ts";
import { BRANCHES, push, tipOf } from "../git/refs.ts";
import { sign } from "../git/signatures.ts";
import { toNode } from "./graphql.ts";

export const mutations: Resolvers = resolvers("Mutation", {
  createCommitOnBranch(
    _,
    { input: { branch, expectedHeadOid, message, fileChanges } }: MutationCreateCommitOnBranchArgs,
    session,
  ) {
    const named = findRepository(session.world, branch.repositoryNameWithOwner ?? "");
    const repository = found(
      named && canRead(session.viewer, named) ? named : null,
      "Could not resolve to a Repository.",
    );
    authorize(session, repository, "write", lacksRights);
    const name = branch.branchName ?? "";
    const parent = found(tipOf(repository, name), "Reference does not exist");
    if (parent !== expectedHeadOid)
      throw typedError("STALE_DATA", `Expected branch to point to "${String(expectedHeadOid)}" but it did not.`);

    const changes = new Map<string, Entry | null>();
    for (const { path } of fileChanges?.deletions ?? []) {
      found(
        entryAt(repository.git, treeOf(repository, parent), path),
        `A path was requested for deletion which does not exist: ${path}`,
      );
      changes.set(path, null);
    }
    // The input has no modes.
    for (const { path, contents } of fileChanges?.additions ?? [])
      changes.set(path, { mode: MODES.file, sha: writeBlob(repository.git, Buffer.from(String(contents), "base64")) });

    const author = signature(session);
    const text = [message.headline, message.body].filter(Boolean).join("\n\n");
    const commit = commitChanges(repository, {
      parent,
      changes,
      message: text,
      author,
      committer: webFlow(author.date),
    });
    sign(session.world, repository, commit.sha);
    checkPush(session, repository, BRANCHES + name, commit.sha);
    push(session, repository, BRANCHES + name, commit.sha);
    return {
      commit: { ...toNode(repository, commit), url: `${repositoryUrls(repository, session).web}/commit/${commit.sha}` },
    };
  },
});
