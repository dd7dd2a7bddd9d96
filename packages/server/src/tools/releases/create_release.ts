import type { Release } from "@hubward/core";
import { Failure, invalidArguments, type RepositoryName } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Context, Draft, Handler } from "../../operation.ts";
import { tagName, tagPins } from "../commits/refs.ts";
import { fingerprint, normalizeText } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { cannotTell, landed, readViewer } from "../shared/recovery.ts";
import { generateNotes, withNotes } from "./notes.ts";
import { describeTag, locateTag, planLatest } from "./publication.ts";
import { draftPins, releaseResource, releasesTagged, STAYS_PUBLISHED, toRelease } from "./release.ts";
import { warnOfTagSlip } from "./tag-slips.ts";

export const createRelease: Handler<"create_release"> = async (input, context) => {
  const { owner, repo, draft, prerelease = false } = input;
  const tag = tagName(input.tag);
  if (draft && input.make_latest)
    throw invalidArguments("A draft cannot be the latest release", "Give `make_latest` to `publish_release` instead.");
  const created = await findOwnRelease({ owner, repo }, tag, context);
  const wayBack = {
    undoWith: (made: Draft<Release>) => [
      inverse("delete_draft_release", { owner, repo, release_id: made.id }, draftPins(made)),
    ],
    irreversible: draft ? undefined : STAYS_PUBLISHED,
  };
  if (created) return { ...landed(toRelease(created)), ...wayBack };

  const [[existing], place, latest] = await Promise.all([
    releasesTagged(context.github, { owner, repo }, tag),
    locateTag(input, context),
    draft ? undefined : planLatest({ ...input, tag, prerelease }, context),
  ]);
  if (existing) {
    throw new Failure("conflict", `There is already a ${existing.draft ? "draft" : "release"} with the tag ${tag}.`, {
      hint: "Use `update_release` or `publish_release` on it, or choose another tag.",
    });
  }
  if (place.isNew) await warnOfTagSlip({ owner, repo }, tag, context);
  const notes = input.generate_notes ? await generateNotes(context.github, { ...input, target: place.sha }) : undefined;
  const body = notes ? withNotes(input.body, notes) : input.body;
  // A draft keeps to the commit that its notes describe, even if the branch moves on.
  const release = {
    tag_name: tag,
    target_commitish: place.isNew ? place.sha : undefined,
    name: input.name ?? notes?.name,
    draft,
    prerelease,
    body,
  };
  return {
    summary: draft ? `Draft the release ${tag}` : `Publish the release ${tag}, with ${describeTag(place)}`,
    change: {
      before: latest?.taken ? { latest: latest.now } : undefined,
      after: { ...release, latest: latest?.taken ? tag : undefined },
    },
    pins: {
      ...tagPins(tag, place.sha),
      ...latest?.pins,
      ...(notes && { [releaseResource(tag)]: { notes: fingerprint(notes) } }),
    },
    baseline: { text: fingerprintText(release) },
    ...wayBack,
    commit: (writer) =>
      writer
        .rest("POST /repos/{owner}/{repo}/releases", {
          owner,
          repo,
          ...release,
          make_latest: latest && `${latest.taken}`,
        })
        .then(toRelease),
  };
};

/** No release had the tag when an interrupted attempt began, so one by the caller with its text is its own. */
async function findOwnRelease(
  repository: RepositoryName,
  tag: string,
  { github, interrupted }: Context,
): Promise<Schemas["release"] | undefined> {
  if (!interrupted) return undefined;
  const [viewer, releases] = await Promise.all([readViewer(github), releasesTagged(github, repository, tag)]);
  const own = releases.filter(({ author }) => author?.login === viewer);
  const created = own.find((release) => fingerprintText(release) === interrupted.baseline.text);
  if (!created && own.length > 0) throw cannotTell("your release with that tag has another name or other notes");
  return created;
}

function fingerprintText({ name, body }: { name?: string | null; body?: string | null }): string {
  return fingerprint([name, body].map(normalizeText));
}
