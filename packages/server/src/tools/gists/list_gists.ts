import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { filesOf } from "./gist.ts";

export const listGists: Handler<"list_gists"> = async ({ username, since }, { github, page }) => {
  const gists = await (username === undefined
    ? github.page("GET /gists", { since }, page)
    : github.page("GET /users/{username}/gists", { username, since }, page));
  return mapList(listOf(gists), (gist) => ({ ...gist, files: filesOf(gist) }));
};
