import { invalidArguments, type RepositoryName, resource } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import coerce from "semver/functions/coerce.js";
import type { Context, Pins } from "../../operation.ts";
import { commitAt, findCommit, tagName } from "../commits/refs.ts";
import { latestRelease } from "./release.ts";

interface Tagging extends RepositoryName {
  tag: string;
  /** Where the caller wants the tag. */
  target?: string;
  /** Where it goes if they do not say. */
  fallback?: string;
}

export interface TagPlace {
  sha: string;
  isNew: boolean;
}

/** The commit that a release with this tag ships. GitHub would ignore a target that an existing tag contradicts. */
export async function locateTag(
  { owner, repo, tag, target, fallback = "HEAD" }: Tagging,
  { github }: Context,
): Promise<TagPlace> {
  const [tagged, wanted] = await Promise.all([
    findCommit(github, { owner, repo }, `tags/${tagName(tag)}`),
    target && commitAt(github, { owner, repo }, target),
  ]);
  if (tagged === undefined) return { sha: wanted ?? (await commitAt(github, { owner, repo }, fallback)), isNew: true };
  if (wanted === undefined || wanted === tagged) return { sha: tagged, isNew: false };
  throw invalidArguments(
    `The tag ${tag} exists already, at ${tagged}, and ${target} is at ${wanted}`,
    "Leave out `target`, or choose a new tag.",
  );
}

interface Standing extends RepositoryName {
  tag: string;
  prerelease: boolean;
  make_latest?: boolean;
}

export interface Latest {
  /** The tag of the release that is the latest now. */
  now: string | null;
  /** Whether this release will be. */
  taken: boolean;
  pins: Pins;
}

/** Left to itself GitHub makes every new release the latest, a fix to an old version too. */
export async function planLatest(
  { owner, repo, tag, prerelease, make_latest }: Standing,
  { github, warn }: Context,
): Promise<Latest> {
  if (prerelease && make_latest) throw invalidArguments("A prerelease cannot be the latest release");
  const latest = await latestRelease(github, { owner, repo });
  const isBackport = latest !== undefined && isLower(tag, latest);
  if (isBackport && !prerelease && make_latest !== false) {
    warn(
      make_latest
        ? `${tag} replaces ${latest.tag_name} as the latest release, though its version is lower.`
        : `${latest.tag_name} stays the latest release, since its version is higher. \`make_latest\` overrides that.`,
    );
  }
  const now = latest?.tag_name ?? null;
  return { now, taken: make_latest ?? (!prerelease && !isBackport), pins: latestPins(now) };
}

export function latestPins(tag: string | null): Pins {
  return { [resource.inRepository("latest", "release")]: { latest: tag ?? "none" } };
}

function isLower(tag: string, { tag_name }: Schemas["release"]): boolean {
  const [version, other] = [tag, tag_name].map((name) => coerce(name, { loose: true }));
  return version != null && other != null && version.compare(other) < 0;
}

export function describeTag({ sha, isNew }: TagPlace): string {
  return `${isNew ? "a new tag" : "the existing tag"} at ${sha.slice(0, 7)}`;
}
