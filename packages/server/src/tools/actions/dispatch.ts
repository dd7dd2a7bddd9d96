import { Failure } from "@hubward/core/internal";
import { GitHubError } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { workflowId } from "./ids.ts";
import { runUris } from "./run.ts";

const DISPATCH = "POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches";

export const dispatchWorkflow: Handler<"actions_run_trigger">["run_workflow"] = async (input, { github, warn }) => {
  const { owner, repo, ref, inputs } = input;
  const [{ id, name, path, state }, commit] = await Promise.all([
    github.rest("GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}", {
      owner,
      repo,
      workflow_id: workflowId(input.workflow_id),
    }),
    github.rest("GET /repos/{owner}/{repo}/commits/{ref}", { owner, repo, ref, per_page: 1 }),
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
    pins: { head_sha: commit.sha },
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
