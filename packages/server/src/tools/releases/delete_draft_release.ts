import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { landed, unlessDeleted } from "../shared/recovery.ts";
import { draftPins, findRelease, targetOf, toRelease } from "./release.ts";

export const deleteDraftRelease: Handler<"delete_draft_release"> = async ({ owner, repo, release_id }, context) => {
  const name = { owner, repo, release_id };
  const result = { id: release_id, deleted: true };
  const release = await unlessDeleted(findRelease(context.github, name), context);
  if (!release) return landed(result);
  if (!release.draft)
    throw new Failure("conflict", `The release ${release.tag_name} is published.`, {
      hint: "The user can delete it on GitHub.",
    });
  return {
    summary: `Delete the draft release ${release.tag_name}`,
    target: { ...targetOf(release), assets: release.assets.map((asset) => asset.name) },
    change: { before: { body: release.body }, after: { body: null } },
    pins: draftPins(toRelease(release)),
    commit: (writer) => writer.rest("DELETE /repos/{owner}/{repo}/releases/{release_id}", name).then(() => result),
  };
};
