import type { RepositoryRefArgs } from "@octokit/graphql-schema";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { Repository } from "../../world/repositories.ts";
import { BRANCHES, tipOf } from "../git/refs.ts";
import type { Branch } from "../pulls/pull.ts";
import { rulesetsOn } from "../rulesets/ruleset.ts";
import { protectionsOf } from "./protection.ts";

export const graphql: Resolvers[] = [
  resolvers<Repository>("Repository", {
    ref: (repository, { qualifiedName }: RepositoryRefArgs) =>
      findBranch(repository, qualifiedName.replace(BRANCHES, "")),
    defaultBranchRef: (repository) => findBranch(repository, repository.defaultBranch),
  }),

  resolvers<Branch>("Ref", {
    refUpdateRule({ repository, name }) {
      const protection = protectionsOf(repository).get(name);
      return (
        protection && {
          requiresSignatures: protection.signedCommits ?? false,
          requiresLinearHistory: protection.linearHistory ?? false,
        }
      );
    },
    branchProtectionRule({ repository, name }) {
      const protection = protectionsOf(repository).get(name);
      return (
        protection && {
          pattern: name,
          requiresStrictStatusChecks: protection.strict ?? false,
          requiredApprovingReviewCount: protection.requiredApprovals ?? null,
        }
      );
    },
    rules: ({ repository, name }) =>
      rulesetsOn(repository, name).flatMap(({ rules }) => rules.map(({ type }) => ({ type: type.toUpperCase() }))),
  }),
];

function findBranch(repository: Repository, name: string): Branch | null {
  return tipOf(repository, name) === undefined ? null : { repository, name };
}
