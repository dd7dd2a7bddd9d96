import { hasRole } from "../../world/access.ts";
import type { User } from "../../world/accounts.ts";
import { type Entity, isVisible, register } from "../../world/entity.ts";
import { invalid } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Context, type Session } from "../../world/world.ts";

export interface Release extends Entity<"Release"> {
  repository: Repository;
  tagName: string;
  name: string | null;
  body: string | null;
  author: User;
  isPrerelease: boolean;
  createdAt: Date;
  /** A draft has none. */
  publishedAt: Date | null;
}

const releasesOf = attached<Repository, Release[]>(() => []);

/** Newest first. Drafts are seen only with push access. */
export function visibleReleases(repository: Repository, context: Context): Release[] {
  return releasesOf(repository)
    .filter((release) => isVisible(release, context))
    .toReversed();
}

export function findPublished(repository: Repository, tag: string): Release | undefined {
  return releasesOf(repository).find(({ tagName, publishedAt }) => tagName === tag && publishedAt);
}

export function createRelease(
  { world, viewer }: Session,
  repository: Repository,
  wanted: { tag: string; name?: string; body?: string; draft?: boolean; prerelease?: boolean },
): Release {
  if (findPublished(repository, wanted.tag))
    throw invalid({ resource: "Release", field: "tag_name", code: "already_exists" });
  const now = world.clock.now();
  const release: Release = register<Release>(world, "Release", {
    repository,
    tagName: wanted.tag,
    name: wanted.name ?? null,
    body: wanted.body ?? null,
    author: viewer,
    isPrerelease: wanted.prerelease ?? false,
    createdAt: now,
    publishedAt: wanted.draft ? null : now,
    visibleTo: (context) => release.publishedAt !== null || hasRole(context.viewer, repository, "write"),
  });
  releasesOf(repository).push(release);
  return release;
}
