import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, noContent, ok } from "../../rest/reply.ts";
import { type Route, unpublishedRoute } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import { remove } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import { pullOf } from "../pulls/targets.ts";
import { type PullArtifact, pullArtifactsOf, upsertPullArtifact, writable } from "./artifact.ts";

const Upsert = z.object({ body: z.string(), commit_oid: z.string().optional() });

/** Clients use `/repositories/ID/…`, which the sandbox turns into these for every route. */
export const routes: Route[] = [
  unpublishedRoute("GET /repos/{owner}/{repo}/pulls/{pull_number}/artifacts", (call) => {
    const { issue, head } = pullOf(call);
    const { commit_oid = "current" } = call.query;
    const wanted = commit_oid === "current" ? head.sha : commit_oid;
    return paged(
      call,
      pullArtifactsOf(issue).filter(({ commit }) => wanted === "all" || commit === wanted),
      render,
    );
  }),

  unpublishedRoute("PUT /repos/{owner}/{repo}/pulls/{pull_number}/artifacts/{name}", (call) => {
    const { issue, head } = pullOf(call);
    writable(call, issue);
    // Assumed: without a commit, it is about the head.
    const { body, commit_oid: commit = head.sha } = bodyOf(call, Upsert);
    const { artifact, isNew } = upsertPullArtifact(call, issue, { name: call.params.name, body, commit });
    return (isNew ? created : ok)(render(artifact));
  }),

  // Assumed: every version goes.
  unpublishedRoute("DELETE /repos/{owner}/{repo}/pulls/{pull_number}/artifacts/{name}", (call) => {
    const artifacts = pullArtifactsOf(writable(call, pullOf(call).issue));
    const versions = artifacts.filter(({ name }) => name === call.params.name);
    found(versions[0]);
    for (const version of versions) remove(artifacts, version);
    return noContent();
  }),
];

function render({ commit, creator, createdAt, updatedAt, ...artifact }: PullArtifact): object {
  return {
    ...artifact,
    commit_oid: commit,
    creator: { login: creator.login, id: creator.id },
    created_at: timestamp(createdAt),
    updated_at: timestamp(updatedAt),
  };
}
