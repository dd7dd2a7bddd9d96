import type { AddIssueCommentInput, Reaction } from "@hubward/core";
import { invalidArguments, type JsonObject, type RepositoryName } from "@hubward/core/internal";
import type { Reader, Writer } from "@hubward/github";
import type { Write } from "../../operation.ts";
import { adding, type ReactionPlace } from "../shared/with-reaction.ts";
import { beginningOf, commentTargetOf, numberUnder } from "./comment.ts";
import { type IssueName, issueNamed, nameOf, readIssue, targetOf } from "./issue.ts";

interface Reacting extends RepositoryName {
  content: NonNullable<AddIssueCommentInput["reaction"]>;
}

export interface Reactable extends ReactionPlace {
  /** "a comment on #7" */
  what: string;
  /** Of the issue or pull request that it is, or is on. */
  number: number;
  target: JsonObject;
  add: (writer: Writer) => Promise<Reaction>;
  remove: (writer: Writer, reaction_id: number) => Promise<unknown>;
}

const ON_ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}/reactions";
const ON_COMMENT = "/repos/{owner}/{repo}/issues/comments/{comment_id}/reactions";

export async function readReactableIssue(
  { content, ...input }: Reacting & IssueName,
  github: Reader,
): Promise<Reactable> {
  const issueName = issueNamed(input);
  const name = { ...issueName, content };
  const issue = await readIssue(issueName, github);
  return {
    name,
    what: nameOf(issue),
    number: issue.number,
    target: targetOf(issue),
    counts: issue.reactions,
    list: (options) => github.all(`GET ${ON_ISSUE}`, name, options),
    add: (writer) => writer.rest(`POST ${ON_ISSUE}`, name),
    remove: (writer, reaction_id) => writer.rest(`DELETE ${ON_ISSUE}/{reaction_id}`, { ...issueName, reaction_id }),
  };
}

export async function readReactableComment(
  { owner, repo, comment_id, issue_number, content }: Reacting & { comment_id: number; issue_number?: number },
  github: Reader,
): Promise<Reactable> {
  const commentName = { owner, repo, comment_id };
  const name = { ...commentName, content };
  const comment = await github.rest("GET /repos/{owner}/{repo}/issues/comments/{comment_id}", commentName);
  const number = numberUnder(comment);
  if (issue_number !== undefined && number !== issue_number)
    throw invalidArguments(`Comment ${comment_id} is on #${number}, not #${issue_number}`);
  return {
    name,
    what: `a comment on #${number}`,
    number,
    target: { ...commentTargetOf(comment), begins: beginningOf(comment.body ?? "") },
    counts: comment.reactions,
    list: (options) => github.all(`GET ${ON_COMMENT}`, name, options),
    add: (writer) => writer.rest(`POST ${ON_COMMENT}`, name),
    remove: (writer, reaction_id) => writer.rest(`DELETE ${ON_COMMENT}/{reaction_id}`, { ...commentName, reaction_id }),
  };
}

export function reactingTo<Input>(read: (input: Input, github: Reader) => Promise<Reactable>): Write<Input, Reaction> {
  return async (input, context) => {
    const place = await read(input, context.github);
    return {
      summary: `React to ${place.what}`,
      target: place.target,
      ...(await adding(place, context)),
      commit: place.add,
    };
  };
}

export const reactToIssue: Write<Reacting & IssueName, Reaction> = async (input, context) => ({
  ...(await reactingTo(readReactableIssue)(input, context)),
  settledBy: "issue_read get",
});

export const reactToComment = reactingTo(readReactableComment);
