import { invalidArguments } from "@hubward/core";
import type { Handler } from "../../operation.ts";
import { targetOf, toIssue } from "./issue.ts";

export const closeIssue: Handler<"close_issue"> = async (
  { owner, repo, issue_number, state_reason = "completed" },
  { github },
) => {
  const target = { owner, repo, issue_number };
  const issue = await github.rest("GET /repos/{owner}/{repo}/issues/{issue_number}", target);
  if (issue.pull_request)
    throw invalidArguments(`#${issue_number} is a pull request, not an issue`, "Check the number with the user.");
  const after = { state: "closed", state_reason } as const;
  return {
    summary: `Close issue #${issue_number}`,
    target: targetOf(issue),
    change: { before: { state: issue.state }, after },
    unchanged: issue.state === "closed" ? toIssue(issue) : undefined,
    commit: (writer) =>
      writer.rest("PATCH /repos/{owner}/{repo}/issues/{issue_number}", { ...target, ...after }).then(toIssue),
  };
};
