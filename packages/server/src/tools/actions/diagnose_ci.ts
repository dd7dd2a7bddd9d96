import type { Handler } from "../../operation.ts";
import { type Checked, readChecked, isRunning, statesOf } from "./checked.ts";
import { explainJobs } from "./failed-jobs.ts";
import { hasFailed, jobsOf, toBlame } from "./job.ts";
import { toRun } from "./run.ts";
import { waitForChecks } from "./waiting.ts";

const PASSED: unknown[] = ["success", "neutral", "skipped"];

export const diagnoseCi: Handler<"diagnose_ci"> = async (input, context) => {
  const { owner, repo, wait = input.timeout !== undefined } = input;
  const { github, page, warn } = context;
  const checked = await (wait && page.position?.since === undefined ? waitForChecks : readChecked)(input, context);
  const troubled = checked.runs.filter(({ conclusion }) => !PASSED.includes(conclusion));
  const culprits = await Promise.all(
    troubled.map(({ id }) => jobsOf(github, { owner, repo, run_id: id }).then(toBlame)),
  );
  for (const [index, { id, conclusion }] of troubled.entries()) {
    if (conclusion === "action_required") warn(`Run ${id} waits for a maintainer's approval.`);
    else if (conclusion !== null && culprits[index]?.length === 0)
      warn(`Run ${id} ended without a failed job. If it has no jobs at all, its workflow file may be invalid.`);
  }

  return {
    state: culprits.flat().some(hasFailed) ? "failing" : stateOf(checked),
    head_sha: checked.sha,
    runs: checked.runs.map(toRun),
    other_checks: checked.others.filter(({ state }) => !PASSED.includes(state)),
    ...(await explainJobs({ owner, repo }, culprits.flat(), context)),
  };
};

function stateOf(checked: Checked): string {
  const states = statesOf(checked);
  if (states.length === 0) return "none";
  if (states.every((state) => PASSED.includes(state))) return "passing";
  return states.every((state) => PASSED.includes(state) || isRunning(state) || state === "action_required")
    ? "pending"
    : "failing";
}
