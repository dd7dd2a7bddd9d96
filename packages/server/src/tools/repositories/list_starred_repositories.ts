import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toRepository } from "./repository.ts";

export const listStarredRepositories: Handler<"list_starred_repositories"> = async (
  { username, sort, direction },
  { github, page },
) => {
  if (username === undefined)
    return mapList(listOf(await github.page("GET /user/starred", { sort, direction }, page)), toRepository);
  const { data, next } = await github.page("GET /users/{username}/starred", { username, sort, direction }, page);
  return listOf({ data: data.map((row) => toRepository("repo" in row ? row.repo : row)), next });
};
