import type { Schema } from "../../rest/route.ts";
import type { Account, Organization, Team, User } from "../../world/accounts.ts";
import { timestamp } from "../../world/clock.ts";
import { type Repository, repositoriesOf } from "../../world/repositories.ts";
import { apiUrl, webUrl } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";

const GHOST = { login: "ghost", id: 10_137, nodeId: "MDQ6VXNlcjEwMTM3", type: "User" };

/** A deleted user is shown as GitHub's ghost. Where a reply may have no user at all, use `renderAuthor`. */
export function renderUser(account: Account, context: Context): Schema<"simple-user"> {
  const { login, id, nodeId, type } = account.type !== "Organization" && account.deleted ? GHOST : account;
  const url = apiUrl(context, `/users/${encodeURIComponent(login)}`);
  return {
    login,
    id,
    node_id: nodeId,
    avatar_url: webUrl(context, `/avatars/u/${id}`),
    gravatar_id: "",
    url,
    html_url: webUrl(context, `/${encodeURIComponent(login)}`),
    followers_url: `${url}/followers`,
    following_url: `${url}/following{/other_user}`,
    gists_url: `${url}/gists{/gist_id}`,
    starred_url: `${url}/starred{/owner}{/repo}`,
    subscriptions_url: `${url}/subscriptions`,
    organizations_url: `${url}/orgs`,
    repos_url: `${url}/repos`,
    events_url: `${url}/events{/privacy}`,
    received_events_url: `${url}/received_events`,
    type,
    user_view_type: "public",
    site_admin: false,
  };
}

export function renderAuthor(user: User | null | undefined, context: Context): Schema<"nullable-simple-user"> {
  return user && !user.deleted ? renderUser(user, context) : null;
}

/** Assignees or requested reviewers. */
export function renderAssigned(users: User[], context: Context): Schema<"simple-user">[] {
  return users
    .filter((user) => !user.deleted)
    .map((user) => ({ ...renderUser(user, context), login: user.alias ?? user.login }));
}

export function renderProfile(account: Account, context: Context): Schema<"public-user"> {
  return {
    ...renderUser(account, context),
    name: account.name,
    company: account.company,
    blog: "",
    location: account.location,
    email: account.email,
    hireable: null,
    bio: account.bio,
    twitter_username: null,
    public_repos: ownedBy(account, context).filter(({ isPrivate }) => !isPrivate).length,
    public_gists: 0,
    followers: 0,
    following: 0,
    created_at: timestamp(account.createdAt),
    updated_at: timestamp(account.createdAt),
  };
}

export function renderOwnProfile(user: User, context: Context): Schema<"private-user"> {
  const privateCount = ownedBy(user, context).filter(({ isPrivate }) => isPrivate).length;
  return {
    ...renderProfile(user, context),
    user_view_type: "private",
    private_gists: 0,
    total_private_repos: privateCount,
    owned_private_repos: privateCount,
    disk_usage: 0,
    collaborators: 0,
    two_factor_authentication: true,
  };
}

export function renderOrganization(
  organization: Organization,
  context: Context,
): Schema<"team-organization"> & Schema<"organization-full"> {
  const { id, login } = organization;
  const { node_id, avatar_url, html_url, type, ...profile } = renderProfile(organization, context);
  const url = apiUrl(context, `/orgs/${login}`);
  return {
    login,
    id,
    node_id,
    avatar_url,
    html_url,
    type,
    url,
    repos_url: `${url}/repos`,
    events_url: `${url}/events`,
    hooks_url: `${url}/hooks`,
    issues_url: `${url}/issues`,
    members_url: `${url}/members{/member}`,
    public_members_url: `${url}/public_members{/member}`,
    name: organization.name ?? undefined,
    description: organization.bio,
    has_organization_projects: true,
    has_repository_projects: true,
    public_repos: profile.public_repos,
    public_gists: 0,
    followers: 0,
    following: 0,
    created_at: profile.created_at,
    updated_at: profile.updated_at,
    archived_at: null,
  };
}

export function renderTeam(team: Team, context: Context): Schema<"team"> {
  const url = apiUrl(context, `/organizations/${team.organization.id}/team/${team.id}`);
  return {
    id: team.id,
    node_id: team.nodeId,
    name: team.name,
    slug: team.slug,
    description: team.description,
    privacy: "closed",
    permission: "pull",
    type: "organization",
    url,
    html_url: webUrl(context, `/orgs/${team.organization.login}/teams/${team.slug}`),
    members_url: `${url}/members{/member}`,
    repositories_url: `${url}/repos`,
    parent: null,
  };
}

export function renderFullTeam(team: Team, context: Context): Schema<"team-full"> {
  return {
    ...renderTeam(team, context),
    privacy: "closed",
    notification_setting: "notifications_enabled",
    members_count: team.members.length,
    repos_count: repositoriesOf(context.world).filter(({ teams }) => teams.has(team)).length,
    created_at: timestamp(team.createdAt),
    updated_at: timestamp(team.createdAt),
    organization: renderOrganization(team.organization, context),
  };
}

function ownedBy(account: Account, { world }: Context): Repository[] {
  return repositoriesOf(world).filter(({ owner }) => owner === account);
}
