import type { SearchUsersInput, SearchUsersOutput } from "@hubward/core";
import { qualifiersOf } from "@hubward/core/internal";
import type { Read } from "../../operation.ts";
import { mapList } from "../shared/lists.ts";
import { hitsOf } from "./hits.ts";

export function searchAccounts(type: "user" | "org"): Read<SearchUsersInput, SearchUsersOutput> {
  return async ({ query, sort, order }, context) => {
    const q = qualifiersOf(query).some(({ name }) => name === "type") ? query : `type:${type} ${query}`;
    const page = await context.github.page("GET /search/users", { q, sort, order }, context.page);
    return mapList(hitsOf(page, context), (account) => ({ ...account, profile_url: account.html_url }));
  };
}
