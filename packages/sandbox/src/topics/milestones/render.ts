import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import { repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderAuthor } from "../accounts/render.ts";
import { issuesOf } from "../issues/issue.ts";
import { type Milestone, stateOf } from "./milestone.ts";

export function renderMilestone(milestone: Milestone, context: Context): Schema<"milestone"> {
  const { api, web } = repositoryUrls(milestone.repository, context);
  const issues = [...issuesOf(milestone.repository).values()].filter((issue) => issue.milestone === milestone);
  const open = issues.filter(({ state }) => state === "open").length;
  return {
    id: milestone.id,
    node_id: milestone.nodeId,
    number: milestone.number,
    title: milestone.title,
    description: milestone.description,
    state: stateOf(milestone),
    creator: renderAuthor(milestone.creator, context),
    open_issues: open,
    closed_issues: issues.length - open,
    due_on: timestamp(milestone.dueOn),
    created_at: timestamp(milestone.createdAt),
    updated_at: timestamp(milestone.closedAt ?? milestone.createdAt),
    closed_at: timestamp(milestone.closedAt),
    url: `${api}/milestones/${milestone.number}`,
    labels_url: `${api}/milestones/${milestone.number}/labels`,
    html_url: `${web}/milestone/${milestone.number}`,
  };
}
