import type { Handler } from "../../operation.ts";
import { listComments } from "../issues/comment.ts";
import { listThreads } from "../reviews/threads.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { readAtHead } from "./at-head.ts";
import { getCommits, getDiff, getFiles } from "./changed-code.ts";
import { listCheckRuns, readChecks, stateOf, toCheckRun } from "./checks.ts";
import { getPullRequest } from "./get_pull_request.ts";
import { pullParams } from "./pull-request.ts";

export const pullRequestRead: Handler<"pull_request_read"> = {
  get: getPullRequest,
  get_diff: getDiff,
  get_files: getFiles,
  get_commits: getCommits,
  get_review_comments: listThreads,

  async get_status(input, context) {
    const { owner, repo } = input;
    const [pull, checks] = await readAtHead(input, context, ({ head }, early) =>
      readChecks({ owner, repo, ref: head.sha }, early),
    );
    const { statuses, runs } = checks;
    const check_runs = runs.map(({ id, name, status, conclusion }) => ({ id, name, status, conclusion }));
    return {
      state: stateOf(checks, pull),
      sha: pull.head.sha,
      total_count: statuses.length + runs.length,
      statuses,
      check_runs,
    };
  },

  async get_check_runs(input, context) {
    const { owner, repo } = input;
    const [, runs] = await readAtHead(input, context, ({ head }, early) =>
      listCheckRuns({ owner, repo, ref: head.sha }, early),
    );
    return mapList(runs, toCheckRun);
  },

  async get_reviews(input, { github, page }) {
    return listOf(await github.page("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", pullParams(input), page));
  },

  get_comments: ({ owner, repo, pullNumber }, context) =>
    listComments({ owner, repo, issue_number: pullNumber }, context),
};
