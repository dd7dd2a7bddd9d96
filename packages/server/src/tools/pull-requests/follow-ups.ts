import type { CreatePullRequestInput, PullRequest } from "@hubward/core";
import type { Writer } from "@hubward/github";
import type { Attempt, Context, Draft, Plan } from "../../operation.ts";
import { hasName } from "../issues/update/members.ts";
import { readReviews } from "../reviews/review.ts";
import { landed } from "../shared/recovery.ts";
import { type PullName, readPull, toPullRequest } from "./pull-request.ts";
import { isSameName, notRequested, requestReviewers } from "./reviewers.ts";

/** What GitHub takes only once a pull request exists, each by a request of its own. */
type FollowUps = Pick<CreatePullRequestInput, "reviewers" | "labels" | "assignees">;

interface Means {
  writer: Writer;
  attempt: Attempt;
  warn: Context["warn"];
}

export async function followUp(
  name: PullName,
  pull: Draft<PullRequest>,
  { reviewers = [], labels = [], assignees = [] }: FollowUps,
  { writer, attempt, warn }: Means,
): Promise<Draft<PullRequest>> {
  const issue = { owner: name.owner, repo: name.repo, issue_number: name.pullNumber };
  async function addLabels(): Promise<{ labels: string[] }> {
    const all = await writer.rest("POST /repos/{owner}/{repo}/issues/{issue_number}/labels", { ...issue, labels });
    return { labels: all.map((label) => label.name) };
  }
  async function addAssignees(): Promise<{ assignees: string[] }> {
    const reply = await writer.rest("POST /repos/{owner}/{repo}/issues/{issue_number}/assignees", {
      ...issue,
      assignees,
    });
    const all = reply.assignees?.map(({ login }) => login) ?? [];
    const dropped = assignees.filter((login) => !hasName(all, login));
    if (dropped.length > 0)
      warn(`GitHub did not assign ${dropped.join(", ")}. That needs push access and logins that can be assigned here.`);
    return { assignees: all };
  }
  return {
    ...pull,
    ...(reviewers.length > 0 &&
      (await attempt("request reviews", () => requestReviewers(name, reviewers, writer, warn)))),
    ...(labels.length > 0 && (await attempt("add labels", addLabels))),
    ...(assignees.length > 0 && (await attempt("add assignees", addAssignees))),
  };
}

/** An interrupted attempt has opened the pull request, but may have done no more. */
export async function planFollowUps(
  name: PullName,
  wanted: FollowUps,
  { github, warn }: Context,
): Promise<Plan<PullRequest>> {
  const pull = toPullRequest(await readPull(name, github));
  const missing = pull.state === "open" ? notRequested(wanted.reviewers ?? [], pull) : [];
  // A request ends when its review comes.
  const reviews = missing.length > 0 ? await readReviews(name, github) : [];
  const left = {
    reviewers: missing.filter((login) => !reviews.some(({ user }) => isSameName(user?.login, login))),
    labels: wanted.labels?.filter((label) => !hasName(pull.labels ?? [], label)),
    assignees: wanted.assignees?.filter((login) => !hasName(pull.assignees ?? [], login)),
  };
  if (!Object.values(left).some((names) => names?.length)) return landed(pull);
  return {
    summary: `Finish opening pull request #${pull.number}`,
    change: { after: left },
    resumes: true,
    commit: (writer, attempt) => followUp(name, pull, left, { writer, attempt, warn }),
  };
}
