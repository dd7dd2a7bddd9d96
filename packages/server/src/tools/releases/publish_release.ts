import type { Handler } from "../../operation.ts";
import { tagPins } from "../commits/refs.ts";
import { fingerprint } from "../shared/changes.ts";
import { landed } from "../shared/recovery.ts";
import { describeTag, locateTag, planLatest } from "./publication.ts";
import { findRelease, releaseResource, saveRelease, targetOf, toRelease } from "./release.ts";

export const publishRelease: Handler<"publish_release"> = async (input, context) => {
  const { owner, repo, target, make_latest } = input;
  const release = await findRelease(context.github, input);
  const { id, tag_name: tag, draft, name, body } = release;
  if (context.interrupted?.baseline.draft && !draft) return landed(toRelease(release));
  const { prerelease = release.prerelease } = input;
  const isSettled = !draft && prerelease === release.prerelease;
  const [place, latest] = await Promise.all([
    locateTag({ owner, repo, tag, target, fallback: release.target_commitish }, context),
    isSettled && make_latest === undefined
      ? undefined
      : planLatest({ owner, repo, tag, prerelease, make_latest }, context),
  ]);
  const [wasLatest, isLatest] = [latest?.now === tag, latest?.taken ?? false];
  const assets = release.assets.map((asset) => asset.name);
  return {
    summary: draft
      ? `Publish the release ${tag}, with ${describeTag(place)}`
      : `Change the standing of the release ${tag}`,
    target: { ...targetOf(release), ...(draft && { assets, body }) },
    change: {
      before: { draft, prerelease: release.prerelease, latest: wasLatest },
      after: { draft: false, prerelease, latest: isLatest },
    },
    pins: {
      [releaseResource(tag)]: {
        release_id: id,
        release: fingerprint([tag, draft, name, body, release.prerelease, release.assets.map((asset) => asset.id)]),
      },
      ...tagPins(tag, place.sha),
      ...latest?.pins,
    },
    baseline: { draft },
    unchanged: isSettled && wasLatest === isLatest ? toRelease(release) : undefined,
    commit: (writer) =>
      saveRelease(writer, { owner, repo }, release, {
        target_commitish: place.isNew ? place.sha : undefined,
        draft: false,
        prerelease,
        make_latest: `${isLatest}`,
      }),
  };
};
