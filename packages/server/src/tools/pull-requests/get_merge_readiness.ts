import type { Handler } from "../../operation.ts";
import { readReviewState, standingVerdicts } from "../reviews/review-state.ts";
import { readReviews } from "../reviews/review.ts";
import { ifAvailable } from "../shared/found.ts";
import { readAtHead } from "./at-head.ts";
import { readBranchRules } from "./branch-rules.ts";
import { readChecks, stateOf } from "./checks.ts";
import { readQueuePlace } from "./merge-queue.ts";
import { notPassed, obstaclesTo, unreported } from "./obstacles.ts";
import { toPullRequest } from "./pull-request.ts";

export const getMergeReadiness: Handler<"get_merge_readiness"> = async (input, context) => {
  const { owner, repo } = input;
  const { github, warn } = context;
  const reviewState = ifAvailable("The review decision and threads", readReviewState(input, github), warn);
  const [[pull, [checks, rules]], verdicts, review, merge_queue] = await Promise.all([
    readAtHead(input, context, ({ head, base }, early) =>
      Promise.all([
        readChecks({ owner, repo, ref: head.sha }, early),
        readBranchRules({ owner, repo, branch: base.ref }, early),
      ]),
    ),
    readReviews(input, github).then(standingVerdicts),
    reviewState,
    reviewState.then((state) =>
      state?.hasMergeQueue === false ? undefined : ifAvailable("The merge queue", readQueuePlace(input, github), warn),
    ),
  ]);
  const openChecks = notPassed(checks, rules);
  const { blockers, concerns } = obstaclesTo({ pull, rules, checks, openChecks, verdicts, review });
  const state = stateOf(checks, pull);
  const isAwaiting = state === "success" && openChecks.length > 0;
  const isUnseen = state === "success" && pull.mergeable_state === "blocked" && unreported(checks, rules).length > 0;
  return {
    ...toPullRequest(pull),
    ready: blockers.length + concerns.length === 0,
    blockers,
    concerns,
    state: pull.merged ? "merged" : pull.state,
    head_sha: pull.head.sha,
    base: pull.base.ref,
    auto_merge: pull.auto_merge && true,
    merge_queue,
    checks: {
      state: isAwaiting ? "pending" : isUnseen ? "unknown" : state,
      passed: checks.results.filter((result) => result.state === "success").length,
      total_count: checks.results.length,
      not_passed: openChecks,
    },
    review_decision: review?.decision,
    reviews: verdicts.map(({ user, state: verdict, commit_id }) => ({
      user: user?.login ?? "ghost",
      state: verdict,
      outdated: commit_id !== pull.head.sha || undefined,
    })),
    unresolved_threads: review?.unresolved,
  };
};
