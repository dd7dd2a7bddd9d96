import { definition } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { toRepository } from "../repositories/repository.ts";
import { mapList } from "../shared/lists.ts";
import { hitsOf } from "./hits.ts";

export const searchRepositories: Handler<"search_repositories"> = async (input, context) => {
  const { query, sort, order, minimal_output } = input;
  const page = await context.github.page("GET /search/repositories", { q: query, sort, order }, context.page);
  const { properties = {} } = definition("Repository");
  return mapList(hitsOf(page, context), (hit) => {
    // The minimal form has only what every tool shows of a repository.
    const details = minimal_output ? Object.keys(hit).filter((name) => !(name in properties)) : [];
    return { ...toRepository(hit), ...Object.fromEntries(details.map((name) => [name, undefined])) };
  });
};
