import type { AddIssueCommentInput, Reaction } from "@hubward/core";
import { invalidArguments, type RepositoryName } from "@hubward/core/internal";
import type { Write } from "../../operation.ts";
import { beginningOf, commentTargetOf, numberUnder } from "./comment.ts";
import { type IssueName, issueNamed, nameOf, readIssue, targetOf } from "./issue.ts";

interface Reacting extends RepositoryName {
  content: NonNullable<AddIssueCommentInput["reaction"]>;
}

export const reactToIssue: Write<Reacting & IssueName, Reaction> = async ({ content, ...name }, { github }) => {
  const issue = await readIssue(name, github);
  return {
    summary: `React to ${nameOf(issue)}`,
    target: targetOf(issue),
    change: { after: { reaction: content } },
    commit: (writer) =>
      writer.rest("POST /repos/{owner}/{repo}/issues/{issue_number}/reactions", { ...issueNamed(name), content }),
  };
};

export const reactToComment: Write<Reacting & { comment_id: number; issue_number?: number }, Reaction> = async (
  { owner, repo, comment_id, issue_number, content },
  { github },
) => {
  const name = { owner, repo, comment_id };
  const comment = await github.rest("GET /repos/{owner}/{repo}/issues/comments/{comment_id}", name);
  const number = numberUnder(comment);
  if (issue_number !== undefined && number !== issue_number)
    throw invalidArguments(`Comment ${comment_id} is on #${number}, not #${issue_number}`);
  return {
    summary: `React to a comment on #${number}`,
    target: { ...commentTargetOf(comment), begins: beginningOf(comment.body ?? "") },
    change: { after: { reaction: content } },
    commit: (writer) =>
      writer.rest("POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions", { ...name, content }),
  };
};
