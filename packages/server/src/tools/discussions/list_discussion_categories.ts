import type { Handler } from "../../operation.ts";
import { categoriesOf } from "./discussion.ts";

export const listDiscussionCategories: Handler<"list_discussion_categories"> = async (input, { github }) => {
  const items = await categoriesOf(input, github);
  return { items, total: items.length };
};
