import { withCleanQualifiers } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { toCommit } from "../commits/commit.ts";
import { mapList } from "../shared/lists.ts";
import { refuseRevision } from "./default-branch.ts";
import { hitsOf } from "./hits.ts";

export const searchCommits: Handler<"search_commits"> = async ({ query, sort, order }, context) => {
  refuseRevision(query, "list another branch's commits with `list_commits` and `sha`");
  const page = await context.github.page(
    "GET /search/commits",
    { q: withCleanQualifiers(query), sort, order },
    context.page,
  );
  return mapList(hitsOf(page, context), toCommit);
};
