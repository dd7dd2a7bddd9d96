import { paged } from "../../rest/paging.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route, type Schema } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { sortedBy } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import { findMilestone, milestonesOf, stateOf } from "./milestone.ts";
import { renderMilestone } from "./render.ts";

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/milestones", (call) => {
    const { state = "open", sort, direction } = call.query;
    const milestones = milestonesOf(repositoryOf(call))
      .filter((milestone) => state === "all" || state === stateOf(milestone))
      .map((milestone) => renderMilestone(milestone, call));
    const key = sort === "completeness" ? completeness : dueDate;
    return paged(call, sortedBy(milestones, key, direction), (milestone) => milestone);
  }),

  route("GET /repos/{owner}/{repo}/milestones/{milestone_number}", (call) =>
    ok(renderMilestone(found(findMilestone(repositoryOf(call), call.params.milestone_number)), call)),
  ),
];

function completeness({ open_issues, closed_issues }: Schema<"milestone">): number {
  return closed_issues / Math.max(open_issues + closed_issues, 1);
}

function dueDate({ due_on }: Schema<"milestone">): string {
  return due_on ?? "";
}
