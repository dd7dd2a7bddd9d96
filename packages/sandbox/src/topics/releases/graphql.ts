import type { ReleaseOrderField, RepositoryReleaseArgs, RepositoryReleasesArgs } from "@octokit/graphql-schema";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { sortedBy, type SortKey } from "../../world/lists.ts";
import type { Repository } from "../../world/repositories.ts";
import { findPublished, latestOf, type Release, visibleReleases } from "./release.ts";
import { renderRelease } from "./render.ts";

const ORDERS: Record<ReleaseOrderField, SortKey<Release>> = {
  CREATED_AT: ({ createdAt }) => createdAt,
  NAME: ({ name, tagName }) => name ?? tagName,
};

export const graphql: Resolvers[] = [
  resolvers<Repository>("Repository", {
    release: (repository, { tagName }: RepositoryReleaseArgs, session) =>
      findPublished(repository, tagName) ??
      visibleReleases(repository, session).find((draft) => draft.tagName === tagName),
    releases: (repository, { orderBy }: RepositoryReleasesArgs, session) =>
      sortedBy(
        visibleReleases(repository, session).toReversed(),
        ORDERS[orderBy?.field ?? "CREATED_AT"],
        orderBy?.direction ?? "desc",
      ),
    latestRelease: latestOf,
  }),

  resolvers<Release>("Release", {
    description: ({ body }) => body,
    isDraft: ({ publishedAt }) => publishedAt === null,
    isLatest: (release) => latestOf(release.repository) === release,
    immutable: () => false,
    url: (release, _, session) => renderRelease(release, session).html_url,
  }),
];
