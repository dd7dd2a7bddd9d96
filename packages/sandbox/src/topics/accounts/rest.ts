import { paged } from "../../rest/paging.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { organizationOf, signedIn } from "../../rest/targets.ts";
import { findAccount, findTeam, isPresent, organizationsOf, type User } from "../../world/accounts.ts";
import { found, lacksRights, notFound } from "../../world/refusal.ts";
import { passesScopes } from "../../world/tokens.ts";
import { canSeeTeam } from "./account.ts";
import {
  renderFullTeam,
  renderOrganization,
  renderOwnProfile,
  renderProfile,
  renderTeam,
  renderUser,
} from "./render.ts";

export const routes: Route[] = [
  route("GET /user", (call) => {
    const { viewer } = signedIn(call);
    const readsProfile = passesScopes(viewer.token, "user", "read:user");
    return ok(readsProfile ? renderOwnProfile(viewer, call) : renderProfile(viewer, call));
  }),

  route("GET /users/{username}", (call) =>
    ok(renderProfile(found(findAccount(call.world, call.params.username)), call)),
  ),

  route("GET /user/orgs", (call) =>
    paged(call, organizationsOf(call.world, signedIn(call).viewer), renderOrganization),
  ),

  route("GET /user/teams", (call) => {
    const { viewer } = signedIn(call);
    const teams = organizationsOf(call.world, viewer).flatMap((organization) => organization.teams);
    const own = teams.filter((team) => team.members.includes(viewer) && canSeeTeam(call, team));
    return paged(call, own, renderFullTeam);
  }),

  route("GET /orgs/{org}", (call) => ok(renderOrganization(organizationOf(call), call))),

  route("GET /orgs/{org}/teams", (call) => {
    const organization = organizationOf(call);
    if (!canSeeTeam(signedIn(call), { organization })) throw lacksRights();
    return paged(call, organization.teams, renderTeam);
  }),

  route("GET /orgs/{org}/teams/{team_slug}/members", (call) => {
    const team = found(findTeam(organizationOf(call), call.params.team_slug));
    if (!canSeeTeam(signedIn(call), team)) throw notFound();
    const { role = "all" } = call.query;
    const roleOf = (user: User): string => (team.organization.roles.get(user) === "owner" ? "maintainer" : "member");
    const members = team.members.filter((user) => isPresent(user) && (role === "all" || role === roleOf(user)));
    return paged(call, members, renderUser);
  }),
];
