import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { counted, paged, pageOf } from "../../rest/paging.ts";
import { created, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { entityOf, type RepositoryCall, repositoryOf } from "../../rest/targets.ts";
import { authorize } from "../../world/access.ts";
import { found } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { repositoryUrls } from "../../world/urls.ts";
import { resolveCommit } from "../git/refs.ts";
import { renderRepository } from "../repositories/render.ts";
import { addStatus, type CheckRun, combine, latest, outcomeOf, reportsOn } from "./check.ts";
import { renderCheckRun, renderStatus } from "./render.ts";

const NewStatus = z.object({
  state: z.enum(["error", "failure", "pending", "success"]),
  context: z.string().default("default"),
  description: z.string().nullish(),
  target_url: z.string().nullish(),
});

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations", (call) => {
    entityOf<CheckRun>(call, "CheckRun", call.params.check_run_id);
    return ok([]);
  }),

  route("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", (call) => {
    const { runs } = reportsOn(...commitOf(call, call.params.ref));
    const { filter, check_name, status } = call.query;
    const matching = (filter === "all" ? runs : latest(runs))
      .map((run) => renderCheckRun(run, call))
      .filter((run) => run.name === (check_name ?? run.name) && run.status === (status ?? run.status));
    return counted(call, matching.toReversed(), (check_runs) => ({ check_runs }));
  }),

  // Check runs are no part of the combined status.
  route("GET /repos/{owner}/{repo}/commits/{ref}/status", (call) => {
    const [repository, sha] = commitOf(call, call.params.ref);
    const statuses = latest(reportsOn(repository, sha).statuses);
    const { items, headers } = pageOf(call, statuses);
    const commit_url = `${repositoryUrls(repository, call).api}/commits/${sha}`;
    const json = {
      state: combine(statuses.map(outcomeOf)),
      sha,
      total_count: statuses.length,
      statuses: items.map((status) => ({ ...renderStatus(status, call), creator: undefined })),
      repository: renderRepository(repository, call),
      commit_url,
      url: `${commit_url}/status`,
    };
    return ok(json, headers);
  }),

  route("GET /repos/{owner}/{repo}/commits/{ref}/statuses", (call) =>
    paged(call, reportsOn(...commitOf(call, call.params.ref)).statuses.toReversed(), renderStatus),
  ),

  route("POST /repos/{owner}/{repo}/statuses/{sha}", (call) => {
    const [repository, sha] = commitOf(call, call.params.sha);
    authorize(call, repository, "write");
    const { state, context, description, target_url } = bodyOf(call, NewStatus);
    const given = { state, context, description: description ?? undefined, targetUrl: target_url ?? undefined };
    return created(renderStatus(addStatus(call, repository, sha, given), call));
  }),
];

function commitOf(call: RepositoryCall, ref: string): [Repository, string] {
  const repository = repositoryOf(call);
  return [repository, found(resolveCommit(repository, ref), `No commit found for SHA: ${ref}`)];
}
