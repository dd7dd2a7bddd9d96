import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { latestRelease, toRelease } from "./release.ts";

export const getLatestRelease: Handler<"get_latest_release"> = async ({ owner, repo }, { github }) => {
  const release = await latestRelease(github, { owner, repo });
  if (release) return toRelease(release);
  throw new Failure("not_found", `No latest release of ${owner}/${repo} was found.`, {
    hint: "Drafts and prereleases do not count. Try `list_releases`, or `list_tags` if the project only tags.",
  });
};
