import type { Handler } from "../../operation.ts";
import { searchByKind } from "./issue-search.ts";

export const searchPullRequests: Handler<"search_pull_requests"> = (input, context) =>
  searchByKind("pr", input, context);
