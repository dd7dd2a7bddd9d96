import type { SearchCodeInput } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { mapList } from "../shared/lists.ts";
import { hitsOf } from "./hits.ts";
import { scopeOf } from "./scope.ts";

export const searchCode: Handler<"search_code"> = async (input, context) => {
  const { sort, order } = input;
  if (sort !== undefined && sort !== "indexed")
    context.warn("Code can only be sorted by `indexed`; these are the best matches.");
  const params = { q: scoped(input), sort: sort === "indexed" ? sort : undefined, order } as const;
  const page = await context.github.page("GET /search/code", params, context.page, {
    accept: "application/vnd.github.text-match+json",
  });
  return mapList(hitsOf(page, context), (hit) => ({
    ...hit,
    repository: hit.repository.full_name,
    text_matches: hit.text_matches?.flatMap(({ fragment }) => (fragment ? [{ fragment }] : [])),
  }));
};

function scoped({ query, ...place }: SearchCodeInput): string {
  const { qualifier, beyond } = scopeOf(query, place);
  if (beyond) throw invalidArguments(beyond, "Say where to search once: in `query`, or with `owner` and `repo`.");
  return qualifier ? `${qualifier} ${query}` : query;
}
