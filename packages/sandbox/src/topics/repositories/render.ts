import type { Schema } from "../../rest/route.ts";
import { hasRole, roleOf } from "../../world/access.ts";
import { type User, usersOf } from "../../world/accounts.ts";
import { timestamp } from "../../world/clock.ts";
import { fullName, type Repository } from "../../world/repositories.ts";
import { repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderUser } from "../accounts/render.ts";
import { categoriesOf } from "../discussions/discussion.ts";
import { issuesOf } from "../issues/issue.ts";
import { starsOf } from "../stars/star.ts";
import { forksOf } from "./repository.ts";

/** GitHub describes a repository in several ways, all of which this one form meets. */
export type RepositoryJson = Schema<"repository"> &
  Schema<"minimal-repository"> &
  Omit<Schema<"repo-search-result-item">, "score"> &
  Pick<Schema<"full-repository">, "has_discussions">;

export function renderRepository(repository: Repository, context: Context): RepositoryJson {
  const { api, web } = repositoryUrls(repository, context);
  const forks = forksOf(context.world, repository).length;
  const stars = usersOf(context.world).filter((user) => starsOf(user).has(repository)).length;
  const openIssues = [...issuesOf(repository).values()].filter(({ state }) => state === "open").length;
  return {
    id: repository.id,
    node_id: repository.nodeId,
    name: repository.name,
    full_name: fullName(repository),
    owner: renderUser(repository.owner, context),
    private: repository.isPrivate,
    visibility: repository.isPrivate ? "private" : "public",
    description: repository.description,
    homepage: repository.homepage,
    topics: repository.topics,
    language: repository.language,
    license: null,
    fork: repository.parent !== null,
    archived: repository.isArchived,
    disabled: false,
    default_branch: repository.defaultBranch,
    size: repository.refs.size === 0 ? 0 : 1,
    forks,
    forks_count: forks,
    open_issues: openIssues,
    open_issues_count: openIssues,
    stargazers_count: stars,
    watchers: stars,
    watchers_count: stars,
    has_issues: repository.hasIssues,
    has_pull_requests: repository.pullRequests !== "off",
    pull_request_creation_policy: repository.pullRequests === "collaborators_only" ? "collaborators_only" : "all",
    has_projects: true,
    has_wiki: false,
    has_pages: false,
    has_downloads: true,
    has_discussions: categoriesOf(repository).length > 0,
    is_template: false,
    allow_forking: true,
    created_at: timestamp(repository.createdAt),
    updated_at: timestamp(repository.updatedAt),
    pushed_at: timestamp(repository.pushedAt),
    permissions: context.viewer && renderOwnPermissions(context.viewer, repository),
    url: api,
    html_url: web,
    clone_url: `${web}.git`,
    git_url: `${web.replace("http:", "git:")}.git`,
    ssh_url: `git@127.0.0.1:${fullName(repository)}.git`,
    svn_url: web,
    mirror_url: null,
    archive_url: `${api}/{archive_format}{/ref}`,
    assignees_url: `${api}/assignees{/user}`,
    blobs_url: `${api}/git/blobs{/sha}`,
    branches_url: `${api}/branches{/branch}`,
    collaborators_url: `${api}/collaborators{/collaborator}`,
    comments_url: `${api}/comments{/number}`,
    commits_url: `${api}/commits{/sha}`,
    compare_url: `${api}/compare/{base}...{head}`,
    contents_url: `${api}/contents/{+path}`,
    contributors_url: `${api}/contributors`,
    deployments_url: `${api}/deployments`,
    downloads_url: `${api}/downloads`,
    events_url: `${api}/events`,
    forks_url: `${api}/forks`,
    git_commits_url: `${api}/git/commits{/sha}`,
    git_refs_url: `${api}/git/refs{/sha}`,
    git_tags_url: `${api}/git/tags{/sha}`,
    hooks_url: `${api}/hooks`,
    issue_comment_url: `${api}/issues/comments{/number}`,
    issue_events_url: `${api}/issues/events{/number}`,
    issues_url: `${api}/issues{/number}`,
    keys_url: `${api}/keys{/key_id}`,
    labels_url: `${api}/labels{/name}`,
    languages_url: `${api}/languages`,
    merges_url: `${api}/merges`,
    milestones_url: `${api}/milestones{/number}`,
    notifications_url: `${api}/notifications{?since,all,participating}`,
    pulls_url: `${api}/pulls{/number}`,
    releases_url: `${api}/releases{/id}`,
    stargazers_url: `${api}/stargazers`,
    statuses_url: `${api}/statuses/{sha}`,
    subscribers_url: `${api}/subscribers`,
    subscription_url: `${api}/subscription`,
    tags_url: `${api}/tags`,
    teams_url: `${api}/teams`,
    trees_url: `${api}/git/trees{/sha}`,
  };
}

export function renderFullRepository(repository: Repository, context: Context): Schema<"full-repository"> {
  const { owner, parent, mergeMethods } = repository;
  const summary = renderRepository(repository, context);
  return {
    ...summary,
    subscribers_count: 0,
    network_count: summary.forks_count,
    ...(owner.type === "Organization" && { organization: summary.owner }),
    ...(parent && { parent: renderRepository(parent, context), source: renderRepository(rootOf(parent), context) }),
    ...(hasRole(context.viewer, repository, "write") && {
      allow_merge_commit: mergeMethods.includes("merge"),
      allow_squash_merge: mergeMethods.includes("squash"),
      allow_rebase_merge: mergeMethods.includes("rebase"),
      allow_auto_merge: repository.allowAutoMerge,
      delete_branch_on_merge: repository.deleteBranchOnMerge,
    }),
  };
}

export function renderCollaborator(user: User, repository: Repository, context: Context): Schema<"collaborator"> {
  return {
    ...renderUser(user, context),
    permissions: renderPermissions(user, repository),
    role_name: roleOf(user, repository) ?? "",
  };
}

export function renderPermissions(
  user: User,
  repository: Repository,
): NonNullable<Schema<"collaborator">["permissions"]> {
  return {
    admin: hasRole(user, repository, "admin"),
    maintain: hasRole(user, repository, "maintain"),
    push: hasRole(user, repository, "write"),
    triage: hasRole(user, repository, "triage"),
    pull: hasRole(user, repository, "read"),
  };
}

/** These are a user's roles, so an installation is shown none, whatever it may do. */
function renderOwnPermissions(viewer: User, repository: Repository): ReturnType<typeof renderPermissions> {
  return viewer.token.type === "installation"
    ? { admin: false, maintain: false, push: false, triage: false, pull: false }
    : renderPermissions(viewer, repository);
}

function rootOf(repository: Repository): Repository {
  return repository.parent ? rootOf(repository.parent) : repository;
}
