import type { IssueLink } from "@hubward/core";
import type { Handler, Read } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { type IssueName, issueNamed, toIssueLink } from "./issue.ts";

export const issueDependencyRead: Handler<"issue_dependency_read"> = {
  get_blocked_by: dependencies("blocked_by"),
  get_blocking: dependencies("blocking"),
};

function dependencies(side: "blocked_by" | "blocking"): Read<IssueName, { items: IssueLink[] }> {
  const route = `GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/${side}` as const;
  return async (input, { github, page }) =>
    mapList(listOf(await github.page(route, issueNamed(input), page)), toIssueLink);
}
