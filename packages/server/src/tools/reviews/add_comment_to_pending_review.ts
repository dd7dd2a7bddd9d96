import { invalidArguments } from "@hubward/core/internal";
import { AddThreadDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { targetOf } from "../issues/issue.ts";
import { readFiles } from "../pull-requests/files.ts";
import { readPull } from "../pull-requests/pull-request.ts";
import { returned } from "../shared/returned.ts";
import { describeAnchor, requireInDiff, toAnchor } from "./anchors.ts";
import { requirePending } from "./review.ts";
import { toThread } from "./threads.ts";

export const addCommentToPendingReview: Handler<"add_comment_to_pending_review"> = async (input, { github }) => {
  const { path, body, subjectType } = input;
  if (subjectType === "LINE" && input.line === undefined)
    throw invalidArguments("`line` is required when `subjectType` is LINE");
  const anchor = toAnchor(subjectType === "FILE" ? { path } : input);
  const [pull, review] = await Promise.all([readPull(input, github), requirePending(input, github)]);
  // The diff of an earlier commit has other lines.
  if (review.commit_id === pull.head.sha) requireInDiff([anchor], pull, await readFiles(input, github));

  return {
    summary: `Add a comment to your pending review of pull request #${pull.number}`,
    target: targetOf(pull),
    change: { after: { on: describeAnchor(anchor), body } },
    pins: { review_id: review.id, head_sha: pull.head.sha },
    async commit(writer) {
      const request = { pullRequestReviewId: review.node_id, ...anchor, subjectType, body };
      const { thread } = returned(
        (await writer.graphql(AddThreadDocument, { input: request })).addPullRequestReviewThread,
      );
      // GitHub answers a place outside the diff with no thread and no error.
      if (!thread)
        throw invalidArguments(`GitHub added no comment: ${describeAnchor(anchor)} is not in the diff under review`);
      return toThread(thread);
    },
  };
};
