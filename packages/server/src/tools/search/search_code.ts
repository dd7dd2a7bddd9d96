import type { SearchCodeInput } from "@hubward/core";
import { withCleanQualifiers } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { mapList } from "../shared/lists.ts";
import { refuseRevision } from "./default-branch.ts";
import { hitsOf } from "./hits.ts";
import { scopeOf } from "./scope.ts";

export const searchCode: Handler<"search_code"> = async (input, context) => {
  const { sort, order } = input;
  if (sort !== undefined && sort !== "indexed")
    context.warn("Code can only be sorted by `indexed`; these are the best matches.");
  refuseRevision(input.query, "read another branch with `get_file_contents` and `ref`");
  const params = { q: withCleanQualifiers(scoped(input)), sort: sort === "indexed" ? sort : undefined, order } as const;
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
  const qualifier = scopeOf(query, place);
  return qualifier ? `${qualifier} ${query}` : query;
}
