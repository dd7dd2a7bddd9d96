import type { CommitBlameArgs, RepositoryObjectArgs } from "@octokit/graphql-schema";
import { blame } from "../../git/blame.ts";
import { type Commit, readCommit, type Signature } from "../../git/objects.ts";
import type { GitObject } from "../../git/store.ts";
import { entryAt } from "../../git/trees.ts";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { Repository } from "../../world/repositories.ts";
import { userOf } from "../git/authors.ts";
import { treeOf } from "../git/commit.ts";
import { resolveCommit } from "../git/refs.ts";

export interface CommitNode extends Commit {
  type: "Commit";
  repository: Repository;
}

interface BlobNode {
  type: "Blob";
  sha: string;
  content: Buffer;
}

const CO_AUTHOR = /^co-authored-by: ([^<\n]*) <([^>\n]*)>$/gim;
const OLDEST_AGE = 10;
/** GitHub's schema says that a text may be cut, but not where. */
const MAX_TEXT_BYTES = 512_000;

/** As git decides. */
const isBinary = (content: Buffer): boolean => content.subarray(0, 8000).includes(0);

export const graphql: Resolvers[] = [
  resolvers<Repository>("Repository", {
    object(repository, { expression, oid }: RepositoryObjectArgs) {
      const object = objectAt(repository, expression ?? String(oid));
      if (object?.type === "tree") return { type: "Tree", sha: object.sha };
      if (object?.type === "blob") return { type: "Blob", sha: object.sha, content: object.content };
      const sha = resolveCommit(repository, expression ?? String(oid));
      return sha === undefined ? null : toNode(repository, readCommit(repository.git, sha));
    },
  }),

  resolvers<{ type: "Tree"; sha: string }>("Tree", { oid: ({ sha }) => sha }),

  resolvers<BlobNode>("Blob", {
    oid: ({ sha }) => sha,
    byteSize: ({ content }) => content.length,
    isBinary: ({ content }) => isBinary(content),
    isTruncated: ({ content }) => !isBinary(content) && content.length > MAX_TEXT_BYTES,
    text: ({ content }) => (isBinary(content) ? null : content.toString("utf8", 0, MAX_TEXT_BYTES)),
  }),

  resolvers<CommitNode>("Commit", {
    oid: ({ sha }) => sha,
    messageHeadline: ({ message }) => message.split("\n")[0],
    messageBody: ({ message }) => message.split("\n").slice(1).join("\n").trim(),
    authors: ({ author, message }) => [
      author,
      ...Array.from(message.matchAll(CO_AUTHOR), ([, name, email]) => ({ name, email, date: author.date })),
    ],
    authoredDate: ({ author }) => author.date,
    committedDate: ({ committer }) => committer.date,
    blame({ repository, sha }, { path }: CommitBlameArgs) {
      const ranges = blame(repository.git, sha, path);
      const times = ranges.map(({ commit }) => commit.committer.date.getTime());
      const newest = times.reduce((a, b) => Math.max(a, b), -Infinity);
      const span = newest - times.reduce((a, b) => Math.min(a, b), newest) || 1;
      const ageOf = ({ committer }: Commit): number =>
        1 + Math.round(((newest - committer.date.getTime()) / span) * (OLDEST_AGE - 1));
      return {
        ranges: ranges.map(({ commit, ...lines }) => ({
          ...lines,
          age: ageOf(commit),
          commit: toNode(repository, commit),
        })),
      };
    },
  }),

  resolvers<Signature>("GitActor", { user: (signature, _, { world }) => userOf(world, signature) ?? null }),
];

/** By its SHA, or as `REVISION:PATH`. */
function objectAt(repository: Repository, expression: string): GitObject | undefined {
  const [revision = "", ...path] = expression.split(":");
  if (path.length === 0) return repository.git.read(revision);
  const commit = resolveCommit(repository, revision);
  const entry = commit === undefined ? undefined : entryAt(repository.git, treeOf(repository, commit), path.join(":"));
  return entry && repository.git.read(entry.sha);
}

export function toNode(repository: Repository, commit: Commit): CommitNode {
  return { ...commit, type: "Commit", repository };
}
