import type { Handler } from "../../operation.ts";
import { toComment } from "./comment.ts";
import { nameOf, targetOf } from "./issue.ts";

export const addComment: Handler<"add_comment"> = async ({ owner, repo, issue_number, body }, { github }) => {
  const target = { owner, repo, issue_number };
  const issue = await github.rest("GET /repos/{owner}/{repo}/issues/{issue_number}", target);
  return {
    summary: `Comment on ${nameOf(issue)}`,
    target: targetOf(issue),
    change: { after: { body } },
    commit: (writer) =>
      writer.rest("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", { ...target, body }).then(toComment),
  };
};
