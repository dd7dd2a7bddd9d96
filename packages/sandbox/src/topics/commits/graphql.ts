import type { CommitBlameArgs, RepositoryObjectArgs } from "@octokit/graphql-schema";
import { blame } from "../../git/blame.ts";
import { type Commit, readCommit, type Signature } from "../../git/objects.ts";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { Repository } from "../../world/repositories.ts";
import { userOf } from "../git/authors.ts";
import { resolveCommit } from "../git/refs.ts";

interface CommitNode extends Commit {
  type: "Commit";
  repository: Repository;
}

const OLDEST_AGE = 10;

export const graphql: Resolvers[] = [
  resolvers<Repository>("Repository", {
    object(repository, { expression, oid }: RepositoryObjectArgs) {
      const sha = resolveCommit(repository, expression ?? String(oid));
      return sha === undefined ? null : toNode(repository, readCommit(repository.git, sha));
    },
  }),

  resolvers<CommitNode>("Commit", {
    oid: ({ sha }) => sha,
    messageHeadline: ({ message }) => message.split("\n")[0],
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

export function toNode(repository: Repository, commit: Commit): CommitNode {
  return { ...commit, type: "Commit", repository };
}
