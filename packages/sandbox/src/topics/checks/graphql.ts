import type { RequirableByPullRequestIsRequiredArgs } from "@octokit/graphql-schema";
import { connection, type PageArguments } from "../../graphql/connection.ts";
import { nodeOf, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { unique } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import type { CommitNode } from "../commits/graphql.ts";
import { issuesOf } from "../issues/issue.ts";
import type { PullRequest } from "../pulls/pull.ts";
import { protectionsOn } from "../pulls/readiness.ts";
import { type CheckRun, combine, latest, nameOf, outcomeOf, reportsOn, type Status } from "./check.ts";
import { renderCheckRun } from "./render.ts";

export const graphql: Resolvers[] = [
  resolvers<CommitNode>("Commit", {
    statusCheckRollup(commit) {
      const { runs, statuses } = reportsOn(commit.repository, commit.sha);
      const contexts = [...latest(runs), ...latest(statuses)];
      return contexts.length > 0 ? { commit, contexts, state: combine(contexts.map(outcomeOf)).toUpperCase() } : null;
    },
  }),

  resolvers<{ contexts: (CheckRun | Status)[] }>("StatusCheckRollup", {
    contexts({ contexts }, page: PageArguments, session) {
      const runs = contexts.filter((report) => report.type === "CheckRun");
      const statuses = contexts.filter((report) => report.type === "StatusContext");
      return Object.assign(connection("contexts", contexts, page), {
        checkRunCount: runs.length,
        checkRunCountsByState: countStates(runs.map((run) => run.conclusion ?? renderCheckRun(run, session).status)),
        statusContextCount: statuses.length,
        statusContextCountsByState: countStates(statuses.map(({ state }) => state)),
      });
    },
  }),

  resolvers<CheckRun | Status>(["CheckRun", "StatusContext"], {
    isRequired(report, { pullRequestId, pullRequestNumber }: RequirableByPullRequestIsRequiredArgs, session) {
      const pull = pullRequestId
        ? nodeOf<PullRequest>(session, pullRequestId, "PullRequest")
        : found(
            issuesOf(report.repository).get(pullRequestNumber ?? 0)?.pull,
            "A pull request ID or number is required.",
          );
      return protectionsOn(pull).some(({ requiredChecks }) => requiredChecks?.includes(nameOf(report)));
    },
  }),

  resolvers<CheckRun>("CheckRun", {
    status: (run, _, session) => renderCheckRun(run, session).status.toUpperCase(),
    conclusion: ({ conclusion }) => conclusion?.toUpperCase(),
    startedAt: ({ createdAt }) => createdAt,
    completedAt: (run, _, session) => renderCheckRun(run, session).completed_at,
    detailsUrl: (run, _, session) => renderCheckRun(run, session).details_url,
  }),

  resolvers<Status>("StatusContext", {
    state: ({ state }) => state.toUpperCase(),
    description: ({ description }) => description,
    targetUrl: ({ targetUrl }) => targetUrl,
  }),
];

function countStates(states: string[]): { state: string; count: number }[] {
  return unique(states).map((state) => ({
    state: state.toUpperCase(),
    count: states.filter((one) => one === state).length,
  }));
}
