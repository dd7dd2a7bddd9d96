import type { RepositoryMilestoneArgs } from "@octokit/graphql-schema";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { Repository } from "../../world/repositories.ts";
import { findMilestone, type Milestone, stateOf } from "./milestone.ts";
import { renderMilestone } from "./render.ts";

export const graphql: Resolvers[] = [
  resolvers<Repository>("Repository", {
    milestone: (repository, { number }: RepositoryMilestoneArgs) => findMilestone(repository, number),
  }),

  resolvers<Milestone>("Milestone", {
    state: (milestone) => stateOf(milestone).toUpperCase(),
    url: (milestone, _, session) => renderMilestone(milestone, session).html_url,
  }),
];
