import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toRelease } from "./release.ts";

export const listReleases: Handler<"list_releases"> = async ({ owner, repo }, { github, page }) =>
  mapList(listOf(await github.page("GET /repos/{owner}/{repo}/releases", { owner, repo }, page)), toRelease);
