import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import { repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderAuthor } from "../accounts/render.ts";
import type { CheckRun, Status } from "./check.ts";

export function renderCheckRun(run: CheckRun, context: Context): Schema<"check-run"> {
  const { api, web } = repositoryUrls(run.repository, context);
  const url = `${api}/check-runs/${run.id}`;
  return {
    id: run.id,
    node_id: run.nodeId,
    external_id: null,
    name: run.name,
    head_sha: run.sha,
    status: run.conclusion ? "completed" : run.isQueued ? "queued" : "in_progress",
    conclusion: run.conclusion ?? null,
    started_at: timestamp(run.createdAt),
    completed_at: run.conclusion ? timestamp(run.completedAt ?? run.createdAt) : null,
    output: {
      title: run.title ?? null,
      summary: run.summary ?? null,
      text: null,
      annotations_count: 0,
      annotations_url: `${url}/annotations`,
    },
    check_suite: run.suiteId ? { id: run.suiteId } : null,
    app: null,
    pull_requests: [],
    url,
    html_url: `${web}/runs/${run.id}`,
    details_url: `${web}/runs/${run.id}`,
  };
}

export function renderStatus(status: Status, context: Context): Schema<"status"> {
  return {
    id: status.id,
    node_id: status.nodeId,
    context: status.context,
    state: status.state,
    description: status.description ?? null,
    target_url: status.targetUrl ?? null,
    creator: renderAuthor(status.creator, context),
    avatar_url: null,
    created_at: timestamp(status.createdAt),
    updated_at: timestamp(status.createdAt),
    url: `${repositoryUrls(status.repository, context).api}/statuses/${status.sha}`,
  };
}
