import type { JsonObject, NamedCall, RepositoryName, WebPage } from "@hubward/core/internal";
import type { Context, Reading } from "../../operation.ts";
import { splitPlace } from "./place.ts";
import { commentOn, reviewCommentOn, reviewOn } from "./remarks.ts";

export interface Route extends Reading {
  /** What usually comes next, best first. */
  followUps: NamedCall[];
}

/** The tool calls that show what a page does. */
export async function routeTo(page: WebPage, repository: RepositoryName, context: Context): Promise<Route> {
  const call = (name: string, args: JsonObject = {}): NamedCall => ({ name, arguments: { ...repository, ...args } });
  const issue = (method: string, issue_number: number): NamedCall => call("issue_read", { method, issue_number });
  const pull = (method: string, pullNumber: number): NamedCall => call("pull_request_read", { method, pullNumber });

  switch (page.kind) {
    case "issue":
      return {
        calls: [issue("get", page.number), call("get_issue", { issue_number: page.number })],
        followUps: [issue("get_comments", page.number)],
      };
    case "pull_request":
      return {
        calls: [pull("get", page.number), call("get_pull_request", { pullNumber: page.number })],
        followUps: [pull("get_files", page.number)],
      };
    case "diff":
      return { calls: [pull("get_diff", page.number)], followUps: [pull("get_review_comments", page.number)] };
    case "comment": {
      const parent = page.on === "issue" ? issue : pull;
      return {
        calls: [parent("get_comments", page.number)],
        instead: commentOn(repository, page),
        followUps: [parent("get", page.number)],
      };
    }
    case "review":
      return {
        calls: [pull("get_reviews", page.number)],
        instead: reviewOn(repository, page),
        followUps: [pull("get_review_comments", page.number)],
      };
    case "review_comment": {
      const threads = [pull("get_review_comments", page.number)];
      return { calls: threads, instead: reviewCommentOn(repository, page), followUps: threads };
    }
    case "file": {
      const { start_line, end_line } = page;
      const { ref, path } = context.offers("get_file_contents")
        ? await splitPlace(page.place, repository, context.github)
        : {};
      return {
        calls: [call("get_file_contents", { ref, path, start_line, end_line })],
        followUps: [start_line ? call("get_file_contents", { ref, path }) : call("list_commits", { sha: ref, path })],
      };
    }
    case "commit":
      return {
        calls: [call("get_commit", { sha: page.sha })],
        followUps: [call("get_commit", { sha: page.sha, detail: "full_patch" })],
      };
    case "compare": {
      const { head, base = (await context.github.rest("GET /repos/{owner}/{repo}", repository)).default_branch } = page;
      return {
        calls: [call("compare_refs", { base, head })],
        followUps: [
          call("compare_refs", { base, head, detail: "full_patch" }),
          call("get_commit", { sha: head, detail: "full_patch" }),
        ],
      };
    }
    case "run":
      if (page.attempt) context.warn(`This is the run's latest attempt. The link is to attempt ${page.attempt}.`);
      return {
        calls: [call("actions_get", { method: "get_workflow_run", resource_id: page.id })],
        followUps: [call("diagnose_ci", { run_id: page.id })],
      };
    case "job":
      return {
        calls: [call("actions_get", { method: "get_workflow_job", resource_id: page.id })],
        followUps: [call("grep_job_log", { job_id: page.id, pattern: "error|fail", caseInsensitive: true })],
      };
    case "release":
      return page.tag === undefined
        ? { calls: [call("get_latest_release")], followUps: [call("list_releases")] }
        : {
            calls: [call("get_release_by_tag", { tag: page.tag })],
            followUps: [call("list_commits", { sha: `refs/tags/${page.tag}` })],
          };
  }
}
