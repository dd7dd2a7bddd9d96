import type {
  OrganizationTeamArgs,
  OrganizationTeamsArgs,
  QueryOrganizationArgs,
  QueryRepositoryOwnerArgs,
  QueryUserArgs,
} from "@octokit/graphql-schema";
import { type Resolver, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { associationOf } from "../../world/access.ts";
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
import { contains, sameName } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { actor, canSeeTeam } from "./account.ts";
import { renderTeam, renderUser } from "./render.ts";

/** The fields of anything that someone has written in a repository. */
export const authorFields: Record<string, Resolver<{ author: User; repository: Repository }>> = {
  author: ({ author }) => actor(author),
  authorAssociation: ({ author, repository }) => associationOf(author, repository),
  viewerDidAuthor: ({ author }, _, { viewer }) => author === viewer,
};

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
    url: (account, _, session) => renderUser(account, session).html_url,
    avatarUrl: (account, _, session) => renderUser(account, session).avatar_url,
  }),

  // An app is a `Bot` wherever it is an actor. As the viewer it is a `User`, and keeps its suffix.
  resolvers<User>("Bot", { login: ({ login }) => login.replace(/\[bot\]$/, "") }),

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
          contains(team.name, query) &&
          (userLogins?.some((login) => team.members.some((member) => sameName(member.login, login))) ?? true),
      ),
  }),

  resolvers<Team>("Team", {
    combinedSlug: ({ organization, slug }) => `${organization.login}/${slug}`,
    members: ({ members }) => members.filter(isPresent),
    url: (team, _, session) => renderTeam(team, session).html_url,
  }),
];
