import type { Release } from "@hubward/core";
import { Failure, invalidArguments, type JsonObject, type RepositoryName, resource } from "@hubward/core/internal";
import type { Params, Reader, Schemas, Writer } from "@hubward/github";
import type { Draft, Pins } from "../../operation.ts";
import { tagName } from "../commits/refs.ts";
import { fingerprint } from "../shared/changes.ts";
import { found, ifExists } from "../shared/found.ts";

export function toRelease(release: Schemas["release"]): Draft<Release> {
  return { ...release, immutable: release.immutable || undefined };
}

/** A release as the target of a preview. */
export function targetOf({ id, tag_name, name, draft, author, html_url }: Schemas["release"]): JsonObject {
  return { id, tag_name, name, draft, user: author?.login, html_url };
}

/** By tag, since a release that is yet to be created has no id. */
export function releaseResource(tag: string): string {
  return resource.inRepository("releases", tag);
}

export const STAYS_PUBLISHED = "A published release is announced at once, and may be fetched or built on.";

/** What deleting a draft rests on. */
export function draftPins({ id, tag_name, name, body, prerelease, assets }: Draft<Release>): Pins {
  const draft = fingerprint([name || "", body || "", Boolean(prerelease), assets?.map((asset) => asset.name) ?? []]);
  return { [releaseResource(tag_name)]: { release_id: id, draft } };
}

export function latestRelease(github: Reader, repository: RepositoryName): Promise<Schemas["release"] | undefined> {
  return ifExists(github.rest("GET /repos/{owner}/{repo}/releases/latest", repository));
}

export function publishedRelease(
  github: Reader,
  repository: RepositoryName,
  tag: string,
): Promise<Schemas["release"] | undefined> {
  return ifExists(github.rest("GET /repos/{owner}/{repo}/releases/tags/{tag}", { ...repository, tag }));
}

/** The published release with this tag, or else the drafts that have it, which only the list of releases shows. */
export async function releasesTagged(
  github: Reader,
  repository: RepositoryName,
  tag: string,
): Promise<Schemas["release"][]> {
  const published = await publishedRelease(github, repository, tag);
  if (published) return [published];
  return (await github.all("GET /repos/{owner}/{repo}/releases", repository)).filter(
    ({ tag_name }) => tag_name === tag,
  );
}

interface ReleaseName extends RepositoryName {
  tag?: string;
  release_id?: number;
}

export async function findRelease(
  github: Reader,
  { owner, repo, tag: given, release_id }: ReleaseName,
): Promise<Schemas["release"]> {
  const tag = given && tagName(given);
  if (release_id !== undefined) {
    const release = await github.rest("GET /repos/{owner}/{repo}/releases/{release_id}", { owner, repo, release_id });
    if (tag === undefined || tag === release.tag_name) return release;
    throw invalidArguments(`Release ${release_id} has the tag ${release.tag_name}, not ${tag}`);
  }
  if (tag === undefined) throw invalidArguments("Give at least one of `tag`, `release_id`");
  const releases = await releasesTagged(github, { owner, repo }, tag);
  if (releases.length <= 1) return found(releases[0], `A release or draft with the tag ${tag}`);
  throw new Failure("conflict", `Several drafts have the tag ${tag}: ${releases.map(({ id }) => id).join(", ")}.`, {
    hint: "Name one by `release_id`.",
  });
}

const SAVE = "PATCH /repos/{owner}/{repo}/releases/{release_id}";

/** Always sends the tag, since a draft that is saved without it can lose it. */
export function saveRelease(
  writer: Writer,
  repository: RepositoryName,
  { id, tag_name }: Schemas["release"],
  changes: Partial<Params<typeof SAVE>>,
): Promise<Draft<Release>> {
  return writer.rest(SAVE, { ...changes, ...repository, release_id: id, tag_name }).then(toRelease);
}
