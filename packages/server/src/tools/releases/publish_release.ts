import type { RepositoryName } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Handler, Plan } from "../../operation.ts";
import { tagPins } from "../commits/refs.ts";
import { fingerprint } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { landed } from "../shared/recovery.ts";
import { describeTag, type Latest, latestPins, locateTag, planLatest } from "./publication.ts";
import { findRelease, releaseResource, saveRelease, STAYS_PUBLISHED, targetOf, toRelease } from "./release.ts";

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
        prerelease: String(release.prerelease),
        release: fingerprint([tag, draft, name, body, release.prerelease, release.assets.map((asset) => asset.id)]),
      },
      ...tagPins(tag, place.sha),
      ...latest?.pins,
    },
    baseline: { draft },
    unchanged: isSettled && wasLatest === isLatest ? toRelease(release) : undefined,
    ...(draft ? { irreversible: STAYS_PUBLISHED } : restoringStanding({ owner, repo }, release, prerelease, latest)),
    commit: (writer) =>
      saveRelease(writer, { owner, repo }, release, {
        target_commitish: place.isNew ? place.sha : undefined,
        draft: false,
        prerelease,
        make_latest: `${isLatest}`,
      }),
  };
};

function restoringStanding(
  repository: RepositoryName,
  { id, tag_name: tag, prerelease: before }: Schemas["release"],
  prerelease: boolean,
  latest: Latest | undefined,
): Pick<Plan<object>, "undo" | "irreversible"> {
  const { now = null, taken = false } = latest ?? {};
  if (now === tag)
    return { irreversible: "GitHub picks the next latest release, which cannot be told from someone's choice." };
  const expects = latestPins(taken ? tag : now);
  if (before === prerelease)
    return {
      undo: [inverse("publish_release", { ...repository, tag: now ?? tag, make_latest: now !== null }, expects)],
    };
  const args = { ...repository, release_id: id, prerelease: before, make_latest: false };
  return {
    undo: [
      inverse("publish_release", args, { ...expects, [releaseResource(tag)]: { prerelease: String(prerelease) } }),
    ],
  };
}
