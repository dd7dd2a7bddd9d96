import * as z from "zod";
import { type Diff, patchSeries } from "../../git/diff.ts";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { bytes, created, DIFF, ok, PATCH, wants } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { entryOf, sameName, sortedBy } from "../../world/lists.ts";
import { Refusal } from "../../world/refusal.ts";
import { renderCommit, renderFile } from "../commits/render.ts";
import { authorizeEdit } from "../issues/edit.ts";
import { ISSUE_ORDERS } from "../issues/filter.ts";
import { authorizeProposal, proposePull, updatePull } from "./edit.ts";
import { commitsOf, diffOf, findHead, MAX_LISTED, type PullRequest, pullsOf } from "./pull.ts";
import { renderPull, renderPullSummary } from "./render.ts";
import { pullOf } from "./targets.ts";

const MAX_DIFF = { files: 300, lines: 20_000 };

const ORDERS = { created: ISSUE_ORDERS.created, updated: ISSUE_ORDERS.updated, popularity: ISSUE_ORDERS.comments };

const Common = z.object({ body: z.string().nullish(), maintainer_can_modify: z.boolean().optional() });
const NewPull = Common.extend({ title: z.string(), head: z.string(), base: z.string(), draft: z.boolean().optional() });
const Update = Common.extend({ title: z.string(), base: z.string(), state: z.enum(["open", "closed"]) }).partial();

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/pulls", (call) => {
    const {
      state = "open",
      head,
      base,
      sort = "created",
      direction = sort === "created" ? "desc" : "asc",
    } = call.query;
    const pulls = pullsOf(repositoryOf(call)).filter(
      (pull) =>
        (state === "all" || state === pull.issue.state) && (!base || base === pull.base.name) && hasHead(pull, head),
    );
    const order = entryOf(ORDERS, sort) ?? ORDERS.created;
    return paged(
      call,
      sortedBy(pulls, ({ issue }) => order(issue), direction),
      renderPullSummary,
    );
  }),

  route("GET /repos/{owner}/{repo}/pulls/{pull_number}", (call) => {
    const pull = pullOf(call);
    if (wants(call, "patch")) return bytes(patchSeries(pull.repository.git, pull.base.sha, pull.head.sha), PATCH);
    return wants(call, "diff") ? bytes(wholeText(diffOf(pull)), DIFF) : ok(renderPull(pull, call));
  }),

  route("GET /repos/{owner}/{repo}/pulls/{pull_number}/files", (call) => {
    const pull = pullOf(call);
    const files = diffOf(pull).files.slice(0, MAX_LISTED.files);
    return paged(call, files, (file) => renderFile(file, pull.head.sha, pull.repository, call));
  }),

  route("GET /repos/{owner}/{repo}/pulls/{pull_number}/commits", (call) => {
    const pull = pullOf(call);
    return paged(call, commitsOf(pull).slice(0, MAX_LISTED.commits), (commit) =>
      renderCommit(commit, pull.repository, call),
    );
  }),

  route("POST /repos/{owner}/{repo}/pulls", (call) => {
    const repository = repositoryOf(call);
    authorizeProposal(call, repository);
    const { maintainer_can_modify: maintainerCanModify, ...body } = bodyOf(call, NewPull);
    const head = findHead(call.world, repository, body.head);
    return created(renderPull(proposePull(call, repository, { ...body, head, maintainerCanModify }), call));
  }),

  route("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", (call) => {
    const pull = pullOf(call);
    authorizeEdit(call, pull.issue);
    const { maintainer_can_modify: maintainerCanModify, ...changes } = bodyOf(call, Update);
    updatePull(call, pull, { ...changes, maintainerCanModify });
    return ok(renderPull(pull, call));
  }),
];

/** The filter is `OWNER:BRANCH`. GitHub ignores one without the owner. */
function hasHead({ head }: PullRequest, filter = ""): boolean {
  const [owner, branch] = filter.split(":");
  return branch === undefined || (sameName(owner, head.repository.owner.login) && branch === head.name);
}

function wholeText({ files, text }: Diff): string {
  const excess =
    (files.length > MAX_DIFF.files && `files (${MAX_DIFF.files})`) ||
    (text.split("\n").length > MAX_DIFF.lines && `lines (${MAX_DIFF.lines})`);
  if (!excess) return text;
  throw new Refusal(406, `Sorry, the diff exceeded the maximum number of ${excess}.`, [
    { resource: "PullRequest", field: "diff", code: "too_large" },
  ]);
}
