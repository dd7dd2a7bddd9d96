import type { DiagnoseCiOutput } from "@hubward/core";
import type { Handler } from "../../operation.ts";
import { type Checked, checksOf } from "./checked.ts";
import { errorLinesOf } from "./error-lines.ts";
import { LOGS_AT_ONCE, sliceOf } from "./job-pages.ts";
import { hasFailed, jobsOf, type RawJob } from "./job.ts";
import { openLog, unreadable } from "./log.ts";
import { toRun } from "./run.ts";

const PASSED: unknown[] = ["success", "neutral", "skipped"];
const UNDECIDED: unknown[] = [null, "pending", "queued", "in_progress", "waiting", "requested", "action_required"];

export const diagnoseCi: Handler<"diagnose_ci"> = async (input, context) => {
  const { owner, repo } = input;
  const { github, page, warn } = context;
  const checked = await checksOf(input, context);
  const troubled = checked.runs.filter(({ conclusion }) => !PASSED.includes(conclusion));
  const culprits = await Promise.all(
    troubled.map(({ id }) => jobsOf(github, { owner, repo, run_id: id }).then(toBlame)),
  );
  for (const [index, { id, conclusion }] of troubled.entries()) {
    if (conclusion === "action_required") warn(`Run ${id} waits for a maintainer's approval.`);
    else if (conclusion !== null && culprits[index]?.length === 0)
      warn(`Run ${id} ended without a failed job. If it has no jobs at all, its workflow file may be invalid.`);
  }

  const { items: jobs, ...paging } = sliceOf(culprits.flat(), page, LOGS_AT_ONCE);
  const items = jobs.map(async (job): Promise<DiagnoseCiOutput["items"][number]> => ({
    job_id: job.id,
    run_id: job.run_id,
    name: job.name,
    conclusion: job.conclusion ?? undefined,
    html_url: job.html_url ?? undefined,
    failed_step: toBlame(job.steps ?? [])[0]?.name,
    ...(await openLog(context, { owner, repo, job_id: job.id }).then(errorLinesOf).catch(unreadable)),
  }));
  return {
    state: culprits.flat().some(hasFailed) ? "failing" : stateOf(checked),
    head_sha: checked.sha,
    runs: checked.runs.map(toRun),
    other_checks: checked.others.filter(({ state }) => !PASSED.includes(state)),
    items: await Promise.all(items),
    ...paging,
  };
};

/** One failure cancels the rest of a matrix, so what was cancelled counts only when nothing failed, as on a timeout. */
function toBlame<Part extends Pick<RawJob, "name"> & { conclusion: string | null }>(parts: Part[]): Part[] {
  const failed = parts.filter(hasFailed);
  return failed.length > 0 ? failed : parts.filter(({ conclusion }) => conclusion === "cancelled");
}

function stateOf({ runs, others }: Checked): string {
  const states = [...runs.map(({ conclusion }) => conclusion), ...others.map(({ state }) => state)];
  if (states.length === 0) return "none";
  if (states.every((state) => PASSED.includes(state))) return "passing";
  return states.every((state) => PASSED.includes(state) || UNDECIDED.includes(state)) ? "pending" : "failing";
}
