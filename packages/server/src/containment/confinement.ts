import {
  allowsRepository,
  type RepositoryName,
  repositoryNotAllowed,
  type RepositoryPatterns,
} from "@hubward/core/internal";
import type { Reader } from "@hubward/github";

const MAX_ISSUES_SEARCHED = 1000;

/** `--repos`, for one call. */
export interface Confinement {
  patterns: RepositoryPatterns;
  /** Unguarded, to find out where an id belongs. Nothing that it reads reaches the caller. */
  github: Reader;
  /** `what` stands for the name in the refusal, where the caller does not know it already. */
  require: (fullName: string, what?: string) => void;
  /** Also checks what the repository is called now, since GraphQL follows a rename without a redirect. */
  requireCurrent: (name: RepositoryName) => Promise<void>;
  /** No route finds an issue by its id, so it can only be looked for among those of one repository. */
  requireIssueIn: (name: RepositoryName, id: number) => Promise<void>;
}

export function confine(patterns: RepositoryPatterns, github: Reader): Confinement {
  const checked = new Set<string>();
  const require: Confinement["require"] = (fullName, what = fullName) => {
    if (!allowsRepository(patterns, fullName)) throw repositoryNotAllowed(what, patterns);
  };
  return {
    patterns,
    github,
    require,
    async requireCurrent(name) {
      const fullName = `${name.owner}/${name.repo}`;
      if (checked.has(fullName)) return;
      require(fullName);
      require((await github.rest("GET /repos/{owner}/{repo}", name)).full_name, `${fullName} has moved, and`);
      checked.add(fullName);
    },
    async requireIssueIn(name, id) {
      const recent = { ...name, state: "all", sort: "updated" } as const;
      const issues = await github.all("GET /repos/{owner}/{repo}/issues", recent, { limit: MAX_ISSUES_SEARCHED });
      if (issues.some((issue) => issue.id === id)) return;
      throw repositoryNotAllowed(
        "The sub-issue is not among this repository's recent issues, so for all we know it",
        patterns,
      );
    },
  };
}
