import type { AddIssueCommentInput, Reaction } from "@hubward/core";
import { invalidArguments, type RepositoryName } from "@hubward/core/internal";
import type { Write } from "../../operation.ts";
import { findReaction } from "../shared/with-reaction.ts";
import { beginningOf, commentTargetOf, numberUnder } from "./comment.ts";
import { type IssueName, issueNamed, nameOf, readIssue, targetOf } from "./issue.ts";

interface Reacting extends RepositoryName {
  content: NonNullable<AddIssueCommentInput["reaction"]>;
}

const ON_ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}/reactions";
const ON_COMMENT = "/repos/{owner}/{repo}/issues/comments/{comment_id}/reactions";

export const reactToIssue: Write<Reacting & IssueName, Reaction> = async ({ content, ...name }, context) => {
  const request = { ...issueNamed(name), content };
  const issue = await readIssue(name, context.github);
  return {
    summary: `React to ${nameOf(issue)}`,
    target: targetOf(issue),
    change: { after: { reaction: content } },
    settledBy: "issue_read get",
    unchanged: await findReaction(context, (options) => context.github.all(`GET ${ON_ISSUE}`, request, options)),
    commit: (writer) => writer.rest(`POST ${ON_ISSUE}`, request),
  };
};

export const reactToComment: Write<Reacting & { comment_id: number; issue_number?: number }, Reaction> = async (
  { owner, repo, comment_id, issue_number, content },
  context,
) => {
  const name = { owner, repo, comment_id };
  const request = { ...name, content };
  const comment = await context.github.rest("GET /repos/{owner}/{repo}/issues/comments/{comment_id}", name);
  const number = numberUnder(comment);
  if (issue_number !== undefined && number !== issue_number)
    throw invalidArguments(`Comment ${comment_id} is on #${number}, not #${issue_number}`);
  return {
    summary: `React to a comment on #${number}`,
    target: { ...commentTargetOf(comment), begins: beginningOf(comment.body ?? "") },
    change: { after: { reaction: content } },
    unchanged: await findReaction(context, (options) => context.github.all(`GET ${ON_COMMENT}`, request, options)),
    commit: (writer) => writer.rest(`POST ${ON_COMMENT}`, request),
  };
};
