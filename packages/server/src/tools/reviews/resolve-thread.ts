import type { ReviewThreadSummary } from "@hubward/core";
import { Failure, invalidArguments, resource } from "@hubward/core/internal";
import { ResolveThreadDocument, ThreadByIdDocument, UnresolveThreadDocument } from "../../generated/graphql.ts";
import type { Write } from "../../operation.ts";
import { beginningOf } from "../issues/comment.ts";
import type { PullName } from "../pull-requests/pull-request.ts";
import { isSameName } from "../pull-requests/reviewers.ts";
import { found } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";
import { nodesOf } from "../shared/lists.ts";
import { returned } from "../shared/returned.ts";
import { toThread } from "./threads.ts";

interface Resolution extends Partial<PullName> {
  threadId: string;
  resolved: boolean;
}

const WHERE_IDS_ARE = "Take a thread's `id` from `pull_request_read` (method `get_review_comments`).";

export const setResolved: Write<Resolution, ReviewThreadSummary> = async (input, { github, isStaged }) => {
  const { threadId: id, resolved } = input;
  const thread = found((await github.graphql(ThreadByIdDocument, { id })).node, "The review thread");
  if (thread.__typename !== "PullRequestReviewThread")
    throw invalidArguments("That id is not a review thread's", WHERE_IDS_ARE);
  const home = {
    owner: thread.repository.owner.login,
    repo: thread.repository.name,
    pullNumber: thread.pullRequest.number,
  };
  const { owner = home.owner, repo = home.repo, pullNumber = home.pullNumber } = input;
  if (!isSameName(`${owner}/${repo}`, `${home.owner}/${home.repo}`) || pullNumber !== home.pullNumber)
    throw invalidArguments(`That thread is not on ${owner}/${repo}#${pullNumber}`, WHERE_IDS_ARE);

  const isAllowed = isStaged || (resolved ? thread.viewerCanResolve : thread.viewerCanUnresolve);
  if (thread.isResolved !== resolved && !isAllowed) {
    throw new Failure("forbidden", "GitHub does not let this token resolve or reopen that thread.", {
      hint: "That takes the pull request's author or push access, in a repository that is not archived. A fine-grained token or an app also needs the permission contents=write.",
    });
  }

  // Resolving must not bury a reply that came after the preview.
  const pins = { [resource.inRepository("review-threads", thread.id)]: { comments: thread.comments.totalCount } };
  const [opening] = nodesOf(thread.comments);
  return {
    summary: `${resolved ? "Resolve" : "Reopen"} a review thread on pull request #${pullNumber}`,
    repository: { owner, repo },
    target: {
      path: thread.path,
      line: thread.line,
      user: opening?.author?.login,
      begins: beginningOf(opening?.body),
      html_url: opening?.url,
    },
    change: { before: { is_resolved: thread.isResolved }, after: { is_resolved: resolved } },
    pins,
    unchanged: thread.isResolved === resolved ? toThread(thread) : undefined,
    undo: [
      resolved
        ? inverse("pull_request_review_write", { method: "unresolve_thread", ...home, threadId: id })
        : inverse("pull_request_review_write", { method: "resolve_thread", ...home, threadId: id }, pins),
    ],
    async commit(writer) {
      const { changed } = await writer.graphql(resolved ? ResolveThreadDocument : UnresolveThreadDocument, { id });
      return toThread({ ...thread, isResolved: returned(changed?.thread).isResolved });
    },
  };
};
