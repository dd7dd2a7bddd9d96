import type { Handler } from "../../operation.ts";
import { searchByKind } from "./issue-search.ts";

export const searchIssues: Handler<"search_issues"> = async (
  { search_type: asked = "lexical", ...search },
  context,
) => {
  const hits = await searchByKind("issue", search, context, asked === "lexical" ? undefined : asked);
  if (hits.search_type !== asked) context.warn(`GitHub did not run a ${asked} search; these match the words.`);
  return hits;
};
