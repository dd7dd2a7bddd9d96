import type { components } from "@octokit/openapi-types";

/** Routes that GitHub serves but has not published, in the form of the published `paths`. */
export interface UnpublishedPaths {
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
}

interface SimilarIssue {
  issue: { number: number; title: string; state: string; html_url: string };
  score: number | null;
  confidence: string;
  likely_duplicate: boolean;
}
