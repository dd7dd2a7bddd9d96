import { hasRole } from "../../world/access.ts";
import type { User } from "../../world/accounts.ts";
import { type Entity, isVisible, register, unregister } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { invalid, type Refusal } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Context, type Session } from "../../world/world.ts";
import { push, resolveCommit, TAGS } from "../git/refs.ts";

export interface Release extends Entity<"Release"> {
  repository: Repository;
  tagName: string;
  /** Where its tag is made, if there is none when it is published. */
  target: string;
  name: string | null;
  body: string | null;
  author: User;
  isPrerelease: boolean;
  createdAt: Date;
  /** A draft has none. */
  publishedAt: Date | null;
}

const releasesOf = attached<Repository, Release[]>(() => []);
/** Published releases, from the weakest claim to be the latest to the strongest. */
const claimsOf = attached<Repository, Release[]>(() => []);

/** Newest first. Drafts are seen only with push access. */
export function visibleReleases(repository: Repository, context: Context): Release[] {
  return releasesOf(repository)
    .filter((release) => isVisible(release, context))
    .toReversed();
}

export function findPublished(repository: Repository, tag: string): Release | undefined {
  return releasesOf(repository).find(({ tagName, publishedAt }) => tagName === tag && publishedAt);
}

/** The last to be made the latest, of those that can be. */
export function latestOf(repository: Repository): Release | undefined {
  return claimsOf(repository).findLast(({ publishedAt, isPrerelease }) => publishedAt && !isPrerelease);
}

export interface ReleaseChanges {
  tag?: string;
  target?: string;
  name?: string;
  body?: string;
  draft?: boolean;
  prerelease?: boolean;
  makeLatest?: boolean;
}

export function createRelease(
  session: Session,
  repository: Repository,
  wanted: ReleaseChanges & { tag: string },
): Release {
  const release: Release = register<Release>(session.world, "Release", {
    repository,
    tagName: wanted.tag,
    target: repository.defaultBranch,
    name: null,
    body: null,
    author: session.viewer,
    isPrerelease: false,
    createdAt: session.world.clock.now(),
    publishedAt: null,
    visibleTo: (context) => release.publishedAt !== null || hasRole(context.viewer, repository, "write"),
  });
  try {
    editRelease(session, release, { ...wanted, draft: wanted.draft ?? false });
  } catch (error) {
    unregister(session.world, release);
    throw error;
  }
  releasesOf(repository).push(release);
  return release;
}

export function editRelease(session: Session, release: Release, changes: ReleaseChanges): void {
  const { repository } = release;
  const wasDraft = release.publishedAt === null;
  const { tag = release.tagName, target = release.target, draft = wasDraft } = changes;
  const refuse = (field: string, code: "invalid" | "already_exists"): Refusal =>
    invalid({ resource: "Release", field, code });
  const holder = findPublished(repository, tag);
  if (holder && holder !== release) throw refuse("tag_name", "already_exists");
  if (!repository.refs.has(TAGS + tag)) {
    const sha = resolveCommit(repository, target);
    if (sha === undefined) throw refuse("target_commitish", "invalid");
    if (!draft) push(session, repository, TAGS + tag, sha);
  }
  release.tagName = tag;
  release.target = target;
  release.name = changes.name ?? release.name;
  release.body = changes.body ?? release.body;
  release.isPrerelease = changes.prerelease ?? release.isPrerelease;
  release.publishedAt = draft ? null : (release.publishedAt ?? session.world.clock.now());

  const makeLatest = changes.makeLatest ?? (wasDraft || undefined);
  if (draft || makeLatest === undefined) return;
  remove(claimsOf(repository), release);
  if (makeLatest) claimsOf(repository).push(release);
  else claimsOf(repository).unshift(release);
}

/** Its tag stays. */
export function deleteRelease({ world }: Session, release: Release): void {
  remove(releasesOf(release.repository), release);
  remove(claimsOf(release.repository), release);
  unregister(world, release);
}
