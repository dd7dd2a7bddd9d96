import type { Handler } from "../../operation.ts";
import { toComment } from "./comment.ts";
import { issueNamed, nameOf, readIssue, targetOf } from "./issue.ts";

export const addComment: Handler<"add_comment"> = async ({ body, ...name }, { github }) => {
  const issue = await readIssue(name, github);
  return {
    summary: `Comment on ${nameOf(issue)}`,
    target: targetOf(issue),
    change: { after: { body } },
    commit: (writer) =>
      writer
        .rest("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", { ...issueNamed(name), body })
        .then(toComment),
  };
};
