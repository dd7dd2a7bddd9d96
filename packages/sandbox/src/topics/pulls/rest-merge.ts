import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { accepted, noContent, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { authorize } from "../../world/access.ts";
import { forbidden, found, unprocessable } from "../../world/refusal.ts";
import { issueUrls } from "../issues/render.ts";
import { mergeOnRequest, updateBranch } from "./merge.ts";
import { pullOf } from "./targets.ts";

const Merge = z.object({
  commit_title: z.string().optional(),
  commit_message: z.string().optional(),
  sha: z.string().optional(),
  merge_method: z.enum(["merge", "squash", "rebase"]).default("merge"),
});

const BranchUpdate = z.object({ expected_head_sha: z.string().optional() });

export const mergeRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/pulls/{pull_number}/merge", (call) => {
    found(pullOf(call).mergedAt);
    return noContent();
  }),

  route("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", (call) => {
    const pull = pullOf(call);
    authorize(call, pull.repository, "write");
    const { sha, merge_method: method, commit_title: title, commit_message: message } = bodyOf(call, Merge);
    const merged = mergeOnRequest(call, pull, { method, title, message }, sha);
    return ok({ sha: merged, merged: true, message: "Pull Request successfully merged" });
  }),

  route("PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch", (call) => {
    const pull = pullOf(call);
    const asMaintainer = pull.maintainerCanModify && pull.issue.author !== call.viewer;
    authorize(call, asMaintainer ? pull.repository : pull.head.repository, "write", () =>
      forbidden("user doesn't have permission to update head repository"),
    );
    const { expected_head_sha = pull.head.sha } = bodyOf(call, BranchUpdate);
    if (expected_head_sha !== pull.head.sha) throw unprocessable("expected head sha didn't match current head ref.");
    updateBranch(call, pull);
    return accepted({ message: "Updating pull request branch.", url: issueUrls(pull.issue, call).web });
  }),
];
