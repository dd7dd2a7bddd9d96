import type {
  OrganizationTeamArgs,
  OrganizationTeamsArgs,
  QueryOrganizationArgs,
  QueryRepositoryOwnerArgs,
  QueryUserArgs,
} from "@octokit/graphql-schema";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import {
  type Account,
  findAccount,
  findOrganization,
  findTeam,
  findUser,
  isPresent,
  type Organization,
  organizationsOf,
  type Team,
  type User,
} from "../../world/accounts.ts";
import { sameName } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import { canSeeTeam } from "./account.ts";
import { renderTeam, renderUser } from "./render.ts";

export const graphql: Resolvers[] = [
  resolvers("Query", {
    viewer: (_, _args, { viewer }) => viewer,
    user(_, { login }: QueryUserArgs, { world }) {
      const user = findUser(world, login);
      return found(user?.type === "User" ? user : null, `Could not resolve to a User with the login of '${login}'.`);
    },
    organization: (_, { login }: QueryOrganizationArgs, { world }) =>
      found(findOrganization(world, login), `Could not resolve to an Organization with the login of '${login}'.`),
    repositoryOwner: (_, { login }: QueryRepositoryOwnerArgs, { world }) => findAccount(world, login),
  }),

  resolvers<Account>(["User", "Bot", "Organization"], {
    login: ({ login }) => login.replace(/\[bot\]$/, ""),
    url: (account, _, session) => renderUser(account, session).html_url,
    avatarUrl: (account, _, session) => renderUser(account, session).avatar_url,
  }),

  resolvers<User>("User", {
    email: ({ email }) => email ?? "",
    isViewer: (user, _, { viewer }) => user === viewer,
    organizations: (user, _, { world }) => organizationsOf(world, user),
  }),

  resolvers<Organization>("Organization", {
    description: ({ bio }) => bio,
    team: (organization, { slug }: OrganizationTeamArgs, session) =>
      canSeeTeam(session, { organization }) ? findTeam(organization, slug) : null,
    teams: ({ teams }, { userLogins, query }: OrganizationTeamsArgs, session) =>
      teams.filter(
        (team) =>
          canSeeTeam(session, team) &&
          team.name.toLowerCase().includes(query?.toLowerCase() ?? "") &&
          (userLogins?.some((login) => team.members.some((member) => sameName(member.login, login))) ?? true),
      ),
  }),

  resolvers<Team>("Team", {
    combinedSlug: ({ organization, slug }) => `${organization.login}/${slug}`,
    members: ({ members }) => members.filter(isPresent),
    url: (team, _, session) => renderTeam(team, session).html_url,
  }),
];
