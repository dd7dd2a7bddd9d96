import { allowsRepository, type RepositoryName, repositoryNotAllowed, type RepositoryPatterns } from "@hubward/core";
import type { Reader } from "@hubward/github";

/** `--repos`, for one call. */
export interface Confinement {
  patterns: RepositoryPatterns;
  /** Unguarded, to find out where an id belongs. Nothing that it reads reaches the caller. */
  github: Reader;
  /** `what` stands for the name in the refusal, where the caller does not know it already. */
  require: (fullName: string, what?: string) => void;
  /** Also checks what the repository is called now, since GraphQL follows a rename without a redirect. */
  requireCurrent: (name: RepositoryName) => Promise<void>;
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
  };
}
