import type { RepositoryName } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Context } from "../../operation.ts";
import type { RawRun } from "../actions/run.ts";
import { ifAvailable } from "../shared/found.ts";
import { allPages } from "../shared/lists.ts";

export const CHECK_RUNS = "GET /repos/{owner}/{repo}/commits/{ref}/check-runs";

/** `ref` is a full SHA. */
export type CommitName = RepositoryName & { ref: string };

/** CI reports on a commit in two ways. They need different permissions, and one that cannot be read is absent. */
export interface Reports {
  statuses?: Schemas["simple-commit-status"][];
  checkRuns?: Schemas["check-run"][];
}

export async function reportsOn(commit: CommitName, { github, warn }: Context): Promise<Reports> {
  const [statuses, checkRuns] = await Promise.all([
    ifAvailable(
      "Commit statuses",
      allPages(
        (page) => github.page("GET /repos/{owner}/{repo}/commits/{ref}/status", commit, page),
        (data) => data.statuses,
      ),
      warn,
    ),
    ifAvailable(
      "Check runs",
      allPages(
        (page) => github.page(CHECK_RUNS, commit, page),
        (data) => data.check_runs,
      ),
      warn,
    ),
  ]);
  return { statuses, checkRuns };
}

/** A later run of a workflow for the same event replaces an earlier one, though GitHub still lists that one's checks. */
export async function workflowRunsOn(
  { owner, repo, ref }: CommitName,
  github: Reader,
): Promise<{ latest: RawRun[]; replaced: RawRun[] }> {
  const newestFirst = await allPages(
    (page) => github.page("GET /repos/{owner}/{repo}/actions/runs", { owner, repo, head_sha: ref }, page),
    (data) => data.workflow_runs,
  );
  const isLatest = (run: RawRun): boolean =>
    run === newestFirst.find(({ workflow_id, event }) => workflow_id === run.workflow_id && event === run.event);
  return { latest: newestFirst.filter(isLatest), replaced: newestFirst.filter((run) => !isLatest(run)) };
}
