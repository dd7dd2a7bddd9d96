import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { accepted, noContent, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { authorize } from "../../world/access.ts";
import { forbidden, found, Refusal, unprocessable } from "../../world/refusal.ts";
import { issueUrls } from "../issues/render.ts";
import { checkMergeable, checkMergeRules, mergePull, updateBranch } from "./merge.ts";
import { stackOf } from "./stack.ts";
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
    const {
      sha = pull.head.sha,
      merge_method: method,
      commit_title: title,
      commit_message: message,
    } = bodyOf(call, Merge);
    if (stackOf(pull))
      throw forbidden(
        "Merging stacked PRs via this endpoint is not supported. Use the asynchronous merge endpoint instead.",
      );
    checkMergeable(pull);
    if (sha !== pull.head.sha) throw new Refusal(409, "Head branch was modified. Review and try the merge again.");
    checkMergeRules(call, pull, method);
    return ok({
      sha: mergePull(call, pull, { method, title, message }),
      merged: true,
      message: "Pull Request successfully merged",
    });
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
