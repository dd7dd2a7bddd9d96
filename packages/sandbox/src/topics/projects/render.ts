import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import { apiUrl } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderAssigned, renderAuthor, renderUser } from "../accounts/render.ts";
import { renderIssue } from "../issues/render.ts";
import { renderLabel } from "../labels/render.ts";
import { renderMilestone } from "../milestones/render.ts";
import { renderPullSummary } from "../pulls/render.ts";
import { renderRepository } from "../repositories/render.ts";
import { parentOf, subIssuesOf } from "../sub-issues/sub-issue.ts";
import { type Field, isCompleted, type Iteration, type Option, startDayOf } from "./field.ts";
import { contentTypeOf, isRedacted, type Item, valueOf } from "./item.ts";
import type { Project } from "./project.ts";

export function renderProject(project: Project, context: Context): Schema<"projects-v2"> {
  return {
    id: project.id,
    node_id: project.nodeId,
    number: project.number,
    owner: renderUser(project.owner, context),
    creator: renderUser(project.creator, context),
    title: project.title,
    description: null,
    short_description: project.shortDescription,
    public: project.public,
    state: project.closedAt ? "closed" : "open",
    is_template: false,
    created_at: timestamp(project.createdAt),
    updated_at: timestamp(project.updatedAt),
    closed_at: timestamp(project.closedAt),
    deleted_at: null,
    deleted_by: null,
  };
}

export function renderField(field: Field, context: Context): Schema<"projects-v2-field"> {
  const { dataType, duration, iterations } = field;
  return {
    id: field.id,
    node_id: field.nodeId,
    issue_field_id: field.issueField?.id,
    project_url: projectUrl(field.project, context),
    name: field.name,
    data_type: dataType,
    ...(dataType === "single_select" && { options: field.options.map(renderOption) }),
    ...(dataType === "iteration" && {
      configuration: { start_day: startDayOf(field), duration, iterations: iterations.map(renderIteration) },
    }),
    created_at: timestamp(field.createdAt),
    updated_at: timestamp(field.createdAt),
  };
}

export function renderItem(item: Item, fields: Field[], context: Context): Schema<"projects-v2-item-with-content"> {
  const project_url = projectUrl(item.project, context);
  const isShown = !isRedacted(item, context);
  return {
    id: item.id,
    node_id: item.nodeId,
    project_url,
    item_url: `${project_url}/items/${item.id}`,
    content_type: contentTypeOf(item),
    content: isShown ? renderContent(item, context) : null,
    creator: renderUser(item.creator, context),
    created_at: timestamp(item.createdAt),
    updated_at: timestamp(item.updatedAt),
    archived_at: timestamp(item.archivedAt),
    fields: (isShown ? fields : []).map((field) => ({
      id: field.id,
      name: field.name,
      data_type: field.dataType,
      value: renderValue(item, field, context) ?? null,
    })),
  };
}

function renderContent({ content }: Item, context: Context): Record<string, unknown> {
  if (content.type === "Issue")
    return content.pull ? renderPullSummary(content.pull, context) : renderIssue(content, context);
  const { id, nodeId, title, author, createdAt } = content;
  const time = timestamp(createdAt);
  return {
    id,
    node_id: nodeId,
    title,
    body: null,
    user: renderAuthor(author, context),
    created_at: time,
    updated_at: time,
  };
}

function renderValue(item: Item, field: Field, context: Context): unknown {
  const { content } = item;
  const { dataType } = field;
  if (dataType === "title") return rich(content.title);
  const value = valueOf(item, field);
  if (typeof value === "object") return "name" in value ? renderOption(value) : renderIteration(value);
  if (value !== undefined) return dataType === "text" ? rich(String(value)) : value;

  if (content.type !== "Issue") return null;
  if (dataType === "assignees") return renderAssigned(content.assignees, context);
  if (dataType === "labels") return content.labels.map((label) => renderLabel(label, context));
  if (dataType === "milestone") return content.milestone && renderMilestone(content.milestone, context);
  if (dataType === "repository") return renderRepository(content.repository, context);
  const parent = parentOf(content, context);
  if (dataType === "parent_issue") return parent && renderIssue(parent, context);
  if (dataType !== "sub_issues_progress" || subIssuesOf(content, context).length === 0) return null;
  return renderIssue(content, context).sub_issues_summary;
}

function renderOption({ id, name }: Option): Schema<"projects-v2-single-select-options"> {
  return { id, name: rich(name), description: rich(""), color: "GRAY" };
}

function renderIteration(iteration: Iteration): Schema<"projects-v2-iteration-settings"> {
  const { id, title, startDate, duration } = iteration;
  return { id, title: rich(title), start_date: startDate, duration, completed: isCompleted(iteration) };
}

function rich(raw: string): { raw: string; html: string } {
  return { raw, html: raw.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;") };
}

function projectUrl({ owner, number }: Project, context: Context): string {
  return apiUrl(context, `${ownerPath(owner)}/projectsV2/${number}`);
}

export function ownerPath({ type, login }: Project["owner"]): string {
  return `/${type === "Organization" ? "orgs" : "users"}/${login}`;
}
