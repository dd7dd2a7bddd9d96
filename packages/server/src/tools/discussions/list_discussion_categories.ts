import type { Handler } from "../../operation.ts";
import { readCategories } from "./discussion.ts";

export const listDiscussionCategories: Handler<"list_discussion_categories"> = async (input, { github }) => {
  const items = await readCategories(input, github);
  return { items, total: items.length };
};
