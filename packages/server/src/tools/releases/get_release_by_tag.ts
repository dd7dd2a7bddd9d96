import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { tagName } from "../commits/refs.ts";
import { publishedRelease, toRelease } from "./release.ts";

export const getReleaseByTag: Handler<"get_release_by_tag"> = async ({ owner, repo, tag }, { github }) => {
  const release = await publishedRelease(github, { owner, repo }, tagName(tag));
  if (release) return toRelease(release);
  throw new Failure("not_found", `No published release of ${owner}/${repo} with the tag ${tag} was found.`, {
    hint: "`list_releases` shows the tags, and drafts too. For a tag without a release, use `get_tag`.",
  });
};
