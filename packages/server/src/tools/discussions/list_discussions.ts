import { DiscussionsDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { choose } from "../shared/choose.ts";
import { found } from "../shared/found.ts";
import { connectionList, connectionPage, mapList } from "../shared/lists.ts";
import { readCategories } from "./discussion.ts";

export const listDiscussions: Handler<"list_discussions"> = async (input, { github, page }) => {
  const { owner, repo, category, orderBy: field = "UPDATED_AT", direction = "DESC" } = input;
  const categoryId = category && choose(await readCategories(input, github), category, "category").id;
  const variables = { owner, repo, categoryId, orderBy: { field, direction }, ...connectionPage(page) };
  const { repository } = await github.graphql(DiscussionsDocument, variables);
  return mapList(connectionList(found(repository, `${owner}/${repo}`).discussions), (discussion) => ({
    ...discussion,
    html_url: discussion.url,
    created_at: discussion.createdAt,
    updated_at: discussion.updatedAt,
  }));
};
