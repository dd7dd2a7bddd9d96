import type { QueryRepositoryArgs } from "@octokit/graphql-schema";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { canRead, roleOf } from "../../world/access.ts";
import { found } from "../../world/refusal.ts";
import { findRenamed, findRepository, fullName, type Repository } from "../../world/repositories.ts";
import { repositoryUrls } from "../../world/urls.ts";
import { renderRepository } from "./render.ts";

export const graphql: Resolvers[] = [
  resolvers("Query", {
    repository(_, { owner, name, followRenames }: QueryRepositoryArgs, { world, viewer }) {
      const wanted = `${owner}/${name}`;
      const repository = findRepository(world, wanted) ?? (followRenames ? findRenamed(world, wanted) : undefined);
      const visible = repository && canRead(viewer, repository) ? repository : undefined;
      return found(visible, `Could not resolve to a Repository with the name '${wanted}'.`);
    },
  }),

  resolvers<Repository>("Repository", {
    nameWithOwner: fullName,
    url: (repository, _, session) => repositoryUrls(repository, session).web,
    sshUrl: (repository, _, session) => renderRepository(repository, session).ssh_url,
    visibility: ({ isPrivate }) => (isPrivate ? "PRIVATE" : "PUBLIC"),
    isEmpty: ({ refs }) => refs.size === 0,
    isFork: ({ parent }) => parent !== null,
    isInOrganization: ({ owner }) => owner.type === "Organization",
    homepageUrl: ({ homepage }) => homepage,
    hasIssuesEnabled: ({ hasIssues }) => hasIssues,
    hasWikiEnabled: () => false,
    autoMergeAllowed: ({ allowAutoMerge }) => allowAutoMerge,
    mergeCommitAllowed: ({ mergeMethods }) => mergeMethods.includes("merge"),
    squashMergeAllowed: ({ mergeMethods }) => mergeMethods.includes("squash"),
    rebaseMergeAllowed: ({ mergeMethods }) => mergeMethods.includes("rebase"),
    viewerPermission: (repository, _, { viewer }) => roleOf(viewer, repository)?.toUpperCase(),
  }),
];
