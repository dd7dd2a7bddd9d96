import * as z from "zod";
import type { Diff } from "../../git/diff.ts";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { bytes, created, DIFF, ok, wants } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { authorize, canRead, hasRole } from "../../world/access.ts";
import { entryOf, sameName, sortedBy } from "../../world/lists.ts";
import { invalid, notFound, Refusal } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { renderCommit, renderFile } from "../commits/render.ts";
import { authorizeEdit, editIssue } from "../issues/edit.ts";
import { ISSUE_ORDERS } from "../issues/filter.ts";
import { checkText, closeIssue, reopenIssue } from "../issues/issue.ts";
import { throttle } from "../issues/throttle.ts";
import {
  checkEnds,
  checkReopening,
  commitsOf,
  diffOf,
  endOf,
  findHead,
  followBranches,
  isOpen,
  openPull,
  type PullRequest,
  pullsOf,
  refuse,
} from "./pull.ts";
import { renderPull, renderPullSummary } from "./render.ts";
import { stackOf } from "./stack.ts";
import { pullOf } from "./targets.ts";

const MAX_LISTED = { commits: 250, files: 3000 };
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
    authorize(call, repository, repository.pullRequests === "all" ? "read" : "write", () =>
      refuse("must be a collaborator"),
    );
    if (repository.pullRequests === "off") throw notFound();
    const body = bodyOf(call, NewPull);
    const head = findHead(call.world, repository, body.head);
    if (!head || !canRead(call.viewer, head.repository))
      throw invalid({ resource: "PullRequest", field: "head", code: "invalid" });
    if (!hasRole(call.viewer, head.repository, "write") && !hasRole(call.viewer, repository, "write")) {
      throw refuse("must be a collaborator");
    }
    if (head.repository !== repository && body.maintainer_can_modify !== false && !mayShare(call, head.repository)) {
      const message = "fork_collab Fork collab can't be granted by someone without permission";
      throw invalid({ resource: "PullRequest", field: "fork_collab", code: "custom", message });
    }
    throttle(call, "PullRequest");
    return created(
      renderPull(openPull(call, repository, { ...body, head, maintainerCanModify: body.maintainer_can_modify }), call),
    );
  }),

  route("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", (call) => {
    const pull = pullOf(call);
    const { issue, repository } = pull;
    authorizeEdit(call, issue);
    const { title, body, state, base = pull.base.name, maintainer_can_modify } = bodyOf(call, Update);
    checkText({ title, body });
    if (state === "open") checkReopening(pull);
    if (base !== pull.base.name) {
      if (!isOpen(pull)) throw refuse("Cannot change the base branch of a closed pull request.");
      if (stackOf(pull)) throw refuse("Cannot change the base branch because the pull request is part of a stack.");
      const end = endOf({ repository, name: base }, "base");
      checkEnds(end, pull.head);
      pull.base = end;
    }

    editIssue(call, issue, { title, body });
    if (pull.head.repository !== repository)
      pull.maintainerCanModify = maintainer_can_modify ?? pull.maintainerCanModify;
    if (state === "closed") closeIssue(call, issue);
    if (state === "open") reopenIssue(call, issue);
    followBranches(pull);
    return ok(renderPull(pull, call));
  }),
];

/** Whether the viewer can let maintainers push to a branch of this fork. */
function mayShare({ viewer }: Session, fork: Repository): boolean {
  return viewer.token.type !== "installation" && hasRole(viewer, fork, "write");
}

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
