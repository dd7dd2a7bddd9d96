/** What GitHub's pages on permissions and scopes say that a route asks of a token. */
export interface Needs {
  /** Any one will do, for reading on a GET and else for writing. None means that only a classic token gets in. */
  permissions: string[];
  /** A classic token needs one of these. Beyond them, what it may see and change in a repository is up to each topic. */
  scopes?: string[];
  /** Even where anyone can read the repository. */
  isNeverPublic?: boolean;
  /** It is about the token's user, whom an installation lacks. */
  needsUser?: boolean;
}

const NOTIFICATIONS: Needs = { permissions: [], scopes: ["notifications", "repo"] };
const alerts = (permission: string): Needs => ({
  permissions: [permission],
  scopes: ["public_repo", "repo", "security_events"],
  isNeverPublic: true,
});
const any = (...permissions: string[]): Needs => ({ permissions });

/** The first pattern that fits decides. `~` stands for `/repos/{owner}/{repo}`. */
const ROUTES: [RegExp, Needs][] = [
  [/ (~?\/notifications|~\/subscription)/, NOTIFICATIONS],
  [/ \/users\/\{username\}\/projectsV2/, any()],
  [/ \/orgs\/\{org\}\/projectsV2/, any("organization_projects")],
  [/ \/orgs\/\{org\}\/teams/, any("members")],
  [/^GET \/gists$|^(POST|PATCH|DELETE) \/gists/, { permissions: ["gists"], needsUser: true }],
  [/^GET \/user\/starred/, { permissions: ["starring"], needsUser: true }],
  [/ \/user\/starred/, { permissions: ["starring"], scopes: ["public_repo", "repo"], needsUser: true }],
  [/^POST \/user\/repos$/, { permissions: ["administration"], needsUser: true }],
  [/ \/user(\/|$)/, { permissions: ["metadata"], needsUser: true }],
  [/^POST (\/orgs\/\{org\}\/repos|~\/forks|~\/rulesets)$|^DELETE ~$/, any("administration")],
  [/ ~\/branches\/.*\/protection$/, { permissions: ["administration"], isNeverPublic: true }],
  [/ ~\/code-scanning/, alerts("security_events")],
  [/ ~\/dependabot/, alerts("vulnerability_alerts")],
  [/ ~\/secret-scanning/, alerts("secret_scanning_alerts")],
  [/ ~\/security-advisories/, any("repository_advisories")],
  [/ ~.*\/check-runs/, any("checks")],
  [/ ~.*\/status(es)?(\/|$)/, any("statuses")],
  [/ ~\/actions/, any("actions")],
  [/^PUT ~\/pulls\/.*\/merge$/, any("contents")],
  [/^GET ~\/pulls\/\{pull_number\}$/, any("pull_requests", "contents")],
  [/ ~\/(pulls|stacks)/, any("pull_requests")],
  [/^POST ~\/issues$| ~\/issues\/.*\/(sub_issue|dependencies)/, any("issues")],
  [/ ~\/(issues|labels|milestones|assignees)/, any("issues", "pull_requests")],
  [/ ~\/(contents|readme|tarball|zipball|git|commits|compare|branches|tags|releases)/, any("contents")],
];

export function needsOfRoute(method: string, template: string): Needs | undefined {
  const name = `${method} ${template.replace("/repos/{owner}/{repo}", "~")}`;
  return ROUTES.find(([pattern]) => pattern.test(name))?.[1];
}

/** GitHub publishes no such table for GraphQL, so a mutation needs what the like route does. Projects check their own. */
const MUTATIONS: [RegExp, string[]][] = [
  [/ProjectV2/, ["metadata"]],
  [/Discussion/, ["discussions"]],
  // Access to pull requests is not enough to resolve a thread: github/gh-aw#35726.
  [/^(createCommitOnBranch|mergePullRequest|(un)?resolveReviewThread)$/, ["contents"]],
  [/^createIssue$/, ["issues"]],
  [/PullRequest|requestReviews|ReviewThread/, ["pull_requests"]],
];

export function permissionsForMutation(field: string): string[] {
  return MUTATIONS.find(([pattern]) => pattern.test(field))?.[1] ?? ["issues", "pull_requests"];
}
