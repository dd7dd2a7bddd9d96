import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { created, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { sameName } from "../../world/lists.ts";
import { renderAssigned, renderTeam } from "../accounts/render.ts";
import { authorizeTriage } from "../issues/edit.ts";
import { renderPullSummary } from "./render.ts";
import { requestReviews } from "./reviewers.ts";
import { pullOf } from "./targets.ts";

const Reviewers = z.object({
  reviewers: z.array(z.string()).default([]),
  team_reviewers: z.array(z.string()).default([]),
});

export const reviewerRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers", (call) => {
    const { requestedUsers, requestedTeams } = pullOf(call);
    return ok({
      users: renderAssigned(requestedUsers, call),
      teams: requestedTeams.map((team) => renderTeam(team, call)),
    });
  }),

  route("POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers", (call) => {
    const pull = pullOf(call);
    authorizeTriage(call, pull.repository);
    const { reviewers, team_reviewers } = bodyOf(call, Reviewers);
    requestReviews(call, pull, reviewers, team_reviewers);
    return created(renderPullSummary(pull, call));
  }),

  route("DELETE /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers", (call) => {
    const pull = pullOf(call);
    authorizeTriage(call, pull.repository);
    const { reviewers, team_reviewers } = bodyOf(call, Reviewers);
    pull.requestedUsers = pull.requestedUsers.filter(({ login }) => !reviewers.some((name) => sameName(name, login)));
    pull.requestedTeams = pull.requestedTeams.filter(
      ({ slug }) => !team_reviewers.some((name) => sameName(name, slug)),
    );
    return ok(renderPullSummary(pull, call));
  }),
];
