import type { components, operations } from "@octokit/openapi-types";

/** Routes that GitHub serves but has not published, in the form of the published `paths`. */
export interface UnpublishedPaths {
  /** Where GitHub redirects for a repository that has moved. */
  "/repositories/{repository_id}": {
    get: Operation<{ repository_id: number }, components["schemas"]["full-repository"]>;
  };
  "/repos/{owner}/{repo}/issues/{issue_number}/semantically_similar": {
    get: {
      parameters: {
        path: { owner: string; repo: string; issue_number: number };
        query?: { threshold?: number; page?: number; per_page?: number };
      };
      /** Plain issues where GitHub does not rank them. */
      responses: { 200: { content: { "application/json": (SimilarIssue | components["schemas"]["issue"])[] } } };
    };
  };
  /** The descriptions of Enterprise Cloud and Server have `severity` and the state `closed`. */
  "/repos/{owner}/{repo}/code-scanning/alerts": {
    get: Operation<InRepository, components["schemas"]["code-scanning-alert-items"][], CodeScanningQuery>;
  };
  "/repos/{owner}/{repo}/issues/{issue_number}/artifacts": {
    get: Operation<InIssue, IssueArtifactJson[], Paging & { type?: string }>;
    post: Operation<InIssue, IssueArtifactJson> & Sending<{ type: string; name: string; body: string }>;
  };
  "/repos/{owner}/{repo}/issues/{issue_number}/artifacts/{artifact_number}": {
    get: Operation<AtNumber, { artifact: IssueArtifactJson }>;
    patch: Operation<AtNumber, IssueArtifactJson> & Sending<{ name?: string; body?: string }>;
    delete: Operation<AtNumber, undefined>;
  };
  "/repositories/{repository_id}/pulls/{pull_number}/artifacts": {
    get: Operation<InPull, PullArtifactJson[], Paging & { commit_oid?: string }>;
  };
  "/repositories/{repository_id}/pulls/{pull_number}/artifacts/{name}": {
    put: Operation<AtName, PullArtifactJson> & Sending<{ body: string; commit_oid?: string }>;
    delete: Operation<AtName, undefined>;
  };
}

interface SimilarIssue {
  issue: { number: number; title: string; state: string; html_url: string };
  score: number | null;
  confidence: string;
  likely_duplicate: boolean;
}

export interface IssueArtifactJson {
  id: number;
  number: number;
  type: string;
  name: string;
  body: string;
}

export interface PullArtifactJson {
  id: string | number;
  number: number;
  name: string;
  body: string;
  commit_oid: string | null;
  creator: { login: string; id: number } | null;
  created_at: string | null;
  updated_at: string | null;
}

interface Operation<Path, Reply, Query = Record<never, never>> {
  parameters: { path: Path; query?: Query };
  responses: { 200: { content: { "application/json": Reply } } };
}

interface Sending<Body> {
  requestBody: { content: { "application/json": Body } };
}

type Paging = { page?: number; per_page?: number };
type InRepository = { owner: string; repo: string };
type InIssue = InRepository & { issue_number: number };
type AtNumber = InIssue & { artifact_number: number };
type InPull = { repository_id: number; pull_number: number };
type AtName = InPull & { name: string };

type CodeScanningQuery = Omit<
  NonNullable<operations["code-scanning/list-alerts-for-repo"]["parameters"]["query"]>,
  "state"
> & {
  state?: components["schemas"]["code-scanning-alert-state-query"];
  severity?: components["schemas"]["code-scanning-alert-severity"];
};
