import * as z from "zod";
import { bodyOf, timeOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, noContent, ok } from "../../rest/reply.ts";
import { type Route, route, type Schema } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { authorize } from "../../world/access.ts";
import { unregister } from "../../world/entity.ts";
import { remove, sortedBy } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import { issuesOf } from "../issues/issue.ts";
import { createMilestone, editMilestone, findMilestone, milestonesOf, stateOf } from "./milestone.ts";
import { renderMilestone } from "./render.ts";

const NewMilestone = z.object({
  title: z.string().min(1),
  description: z.string().optional(),
  state: z.enum(["open", "closed"]).optional(),
  due_on: z.string().optional(),
});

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

  route("POST /repos/{owner}/{repo}/milestones", (call) => {
    const repository = repositoryOf(call);
    authorize(call, repository, "write");
    const { due_on, ...wanted } = bodyOf(call, NewMilestone);
    const milestone = createMilestone(call, repository, { ...wanted, dueOn: timeOf(due_on, "Milestone", "due_on") });
    return created(renderMilestone(milestone, call));
  }),

  route("PATCH /repos/{owner}/{repo}/milestones/{milestone_number}", (call) => {
    const milestone = found(findMilestone(repositoryOf(call), call.params.milestone_number));
    authorize(call, milestone.repository, "write");
    const { due_on, ...wanted } = bodyOf(call, NewMilestone.partial());
    editMilestone(call, milestone, { ...wanted, dueOn: timeOf(due_on, "Milestone", "due_on") });
    return ok(renderMilestone(milestone, call));
  }),

  route("DELETE /repos/{owner}/{repo}/milestones/{milestone_number}", (call) => {
    const milestone = found(findMilestone(repositoryOf(call), call.params.milestone_number));
    authorize(call, milestone.repository, "write");
    for (const issue of issuesOf(milestone.repository).values())
      if (issue.milestone === milestone) issue.milestone = null;
    remove(milestonesOf(milestone.repository), milestone);
    unregister(call.world, milestone);
    return noContent();
  }),
];

function completeness({ open_issues, closed_issues }: Schema<"milestone">): number {
  return closed_issues / Math.max(open_issues + closed_issues, 1);
}

function dueDate({ due_on }: Schema<"milestone">): string {
  return due_on ?? "";
}
