import { Failure, invalidArguments } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { tagName } from "../commits/refs.ts";
import { fingerprint } from "../shared/changes.ts";
import { generateNotes, withNotes } from "./notes.ts";
import { describeTag, locateTag, planLatest } from "./publication.ts";
import { releasesTagged, toRelease } from "./release.ts";

export const createRelease: Handler<"create_release"> = async (input, context) => {
  const { owner, repo, draft, prerelease = false } = input;
  const tag = tagName(input.tag);
  if (draft && input.make_latest)
    throw invalidArguments("A draft cannot be the latest release", "Give `make_latest` to `publish_release` instead.");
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
    pins: { commit_sha: place.sha, ...latest?.pins, ...(notes && { notes: fingerprint(notes) }) },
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
