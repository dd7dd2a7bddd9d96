import type { ActionsRunTriggerInput } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import { GitHubError, type Params, type Reader } from "@hubward/github";
import type { Handler, Interrupted } from "../../operation.ts";
import { branchName, pinRef, tagName } from "../commits/refs.ts";
import { isPastWatermark, watermark } from "../shared/created.ts";
import { cannotTell, landed, readViewer } from "../shared/recovery.ts";
import { workflowId } from "./ids.ts";
import { type RawRun, runUris, urisOf } from "./run.ts";

const DISPATCH = "POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches";
const RUNS = "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs";
const MAX_RUNS = 100;

export const dispatchWorkflow: Handler<"actions_run_trigger">["run_workflow"] = async (input, context) => {
  const { github, warn, interrupted } = context;
  const { owner, repo, ref, inputs } = input;
  const workflow = { owner, repo, workflow_id: workflowId(input.workflow_id) };
  if (interrupted) {
    const run = await findOwnRun(workflow, input, interrupted, github);
    return landed({ workflow_id: run.workflow_id, ref, run_id: run.id, html_url: run.html_url, ...urisOf(run) });
  }
  const [{ id, name, path, state }, pins, { workflow_runs }] = await Promise.all([
    github.rest("GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}", workflow),
    pinRef(github, { owner, repo }, ref).then(
      (pinned) => pinned.pins,
      (error: unknown) => {
        // A token may run workflows without being able to read the code.
        if (!(error instanceof Failure && /not accessible by/i.test(error.message))) throw error;
        warn(`This token cannot read commits, so ${ref} is not pinned: the run takes whatever it points at by then.`);
        return undefined;
      },
    ),
    github.rest(RUNS, { ...workflow, per_page: 1 }),
  ]);
  if (state !== "active") {
    throw new Failure("conflict", `Workflow ${id} is not active: its state is ${state}.`, {
      hint: "It must be enabled on GitHub first.",
    });
  }
  return {
    summary: `Run workflow ${input.workflow_id} on ${ref}`,
    target: { id, name, path },
    change: { after: { ref, inputs } },
    // GitHub takes no SHA here, so a push in the instant after this check goes unnoticed.
    pins,
    baseline: watermark(workflow_runs),
    async commit(writer) {
      const params = { owner, repo, workflow_id: id, ref, inputs };
      const started = await writer.rest(DISPATCH, { ...params, return_run_details: true }).catch((error: unknown) => {
        // Older Enterprise Servers are reported to refuse the parameter. Then nothing has started.
        if (error instanceof GitHubError && error.status === 422 && error.message.includes("return_run_details"))
          return writer.rest(DISPATCH, params);
        throw error;
      });
      if (!started) {
        warn("This GitHub does not say which run it started. `actions_list` will show it in a moment.");
        return { workflow_id: id, ref };
      }
      const { workflow_run_id: run_id, html_url } = started;
      return { workflow_id: id, ref, run_id, html_url, ...runUris({ owner, repo, run_id }) };
    },
  };
};

/** The run that an interrupted attempt started. GitHub starts runs in the background, so finding none proves nothing. */
async function findOwnRun(
  workflow: Params<typeof RUNS>,
  { ref, inputs = {} }: ActionsRunTriggerInput & { ref: string },
  interrupted: Interrupted,
  github: Reader,
): Promise<RawRun> {
  // With a filter, GitHub answers from its search index.
  const [viewer, { workflow_runs }] = await Promise.all([
    readViewer(github),
    github.rest(RUNS, { ...workflow, per_page: MAX_RUNS }),
  ]);
  const later = workflow_runs.filter((run) => isPastWatermark(run, interrupted));
  if (later.length === MAX_RUNS) throw cannotTell("the workflow has run too often since");
  const [run, ...others] = later.filter(
    ({ event, actor, head_branch }) =>
      event === "workflow_dispatch" && actor?.login === viewer && head_branch === tagName(branchName(ref)),
  );
  if (!run) throw cannotTell("no run of it shows yet, but GitHub starts runs in the background");
  if (others.length > 0) throw cannotTell("you have started several runs of it since");
  if (Object.keys(inputs).length > 0) throw cannotTell(`run ${run.id} may be it, but GitHub shows no run's inputs`);
  return run;
}
