import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reading } from "../../operation.ts";
import { numberUnder, toComment } from "../issues/comment.ts";

/** One comment or review, which tools give only in lists. */
interface Remark {
  number: number;
  id: number;
}

export function commentOn(repository: RepositoryName, remark: Remark): Reading["instead"] {
  return {
    shape: "Comment",
    read: async ({ github }) =>
      toComment(
        under(
          remark,
          await github.rest("GET /repos/{owner}/{repo}/issues/comments/{comment_id}", {
            ...repository,
            comment_id: remark.id,
          }),
        ),
      ),
  };
}

export function reviewCommentOn(repository: RepositoryName, remark: Remark): Reading["instead"] {
  return {
    shape: "LinkedReviewComment",
    read: async ({ github }) =>
      under(
        remark,
        await github.rest("GET /repos/{owner}/{repo}/pulls/comments/{comment_id}", {
          ...repository,
          comment_id: remark.id,
        }),
      ),
  };
}

export function reviewOn(repository: RepositoryName, { number, id }: Remark): Reading["instead"] {
  return {
    shape: "Review",
    read: ({ github }) =>
      github.rest("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}", {
        ...repository,
        pull_number: number,
        review_id: id,
      }),
  };
}

/** GitHub finds a comment by its id alone, so a link could pair it with any number. */
function under<Comment extends Parameters<typeof numberUnder>[0]>({ number, id }: Remark, comment: Comment): Comment {
  if (numberUnder(comment) === number) return comment;
  throw new Failure("not_found", `There is no comment ${id} on #${number}.`, { hint: "Check the link." });
}
