import type { MilestoneOrderField, RepositoryMilestoneArgs, RepositoryMilestonesArgs } from "@octokit/graphql-schema";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { contains, sameName, sortedBy, type SortKey } from "../../world/lists.ts";
import type { Repository } from "../../world/repositories.ts";
import { findMilestone, type Milestone, milestonesOf, stateOf } from "./milestone.ts";
import { renderMilestone } from "./render.ts";

const ORDERS: Record<MilestoneOrderField, SortKey<Milestone>> = {
  NUMBER: ({ number }) => number,
  DUE_DATE: ({ dueOn }) => dueOn ?? Infinity,
  CREATED_AT: ({ createdAt }) => createdAt,
  UPDATED_AT: ({ createdAt, closedAt }) => closedAt ?? createdAt,
};

export const graphql: Resolvers[] = [
  resolvers<Repository>("Repository", {
    milestone: (repository, { number }: RepositoryMilestoneArgs) => findMilestone(repository, number),
    milestones(repository, { states, query, orderBy }: RepositoryMilestonesArgs) {
      const wanted = milestonesOf(repository).filter(
        (milestone) =>
          contains(milestone.title, query) && (states?.some((state) => sameName(state, stateOf(milestone))) ?? true),
      );
      return sortedBy(wanted, ORDERS[orderBy?.field ?? "NUMBER"], orderBy?.direction);
    },
  }),

  resolvers<Milestone>("Milestone", {
    state: (milestone) => stateOf(milestone).toUpperCase(),
    url: (milestone, _, session) => renderMilestone(milestone, session).html_url,
  }),
];
