import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { pageOf } from "../../rest/paging.ts";
import { created, noContent, ok } from "../../rest/reply.ts";
import { type Route, unpublishedRoute } from "../../rest/route.ts";
import type { RepositoryCall } from "../../rest/targets.ts";
import { remove } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import { issueOf } from "../issues/targets.ts";
import { addIssueArtifact, type IssueArtifact, issueArtifactsOf, writable } from "./artifact.ts";

const NewArtifact = z.object({
  type: z.enum(["generic", "link", "plan", "embedded_html"]),
  name: z.string().min(1),
  body: z.string(),
});
const Edit = NewArtifact.omit({ type: true }).partial();

export const routes: Route[] = [
  // GitHub may send no `Link` here, so none is sent.
  unpublishedRoute("GET /repos/{owner}/{repo}/issues/{issue_number}/artifacts", (call) => {
    const wanted = issueArtifactsOf(issueOf(call)).filter(({ type }) => type === (call.query.type ?? type));
    return ok(pageOf(call, wanted).items);
  }),

  unpublishedRoute("GET /repos/{owner}/{repo}/issues/{issue_number}/artifacts/{artifact_number}", (call) =>
    ok({ artifact: artifactOf(call) }),
  ),

  unpublishedRoute("POST /repos/{owner}/{repo}/issues/{issue_number}/artifacts", (call) =>
    created(addIssueArtifact(call.world, writable(call, issueOf(call)), bodyOf(call, NewArtifact))),
  ),

  unpublishedRoute("PATCH /repos/{owner}/{repo}/issues/{issue_number}/artifacts/{artifact_number}", (call) => {
    writable(call, issueOf(call));
    return ok(Object.assign(artifactOf(call), bodyOf(call, Edit)));
  }),

  unpublishedRoute("DELETE /repos/{owner}/{repo}/issues/{issue_number}/artifacts/{artifact_number}", (call) => {
    remove(issueArtifactsOf(writable(call, issueOf(call))), artifactOf(call));
    return noContent();
  }),
];

function artifactOf(call: RepositoryCall<"issue_number" | "artifact_number">): IssueArtifact {
  return found(issueArtifactsOf(issueOf(call)).find(({ number }) => number === Number(call.params.artifact_number)));
}
