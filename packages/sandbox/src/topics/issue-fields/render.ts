import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import type { Issue } from "../issues/issue.ts";
import type { IssueField } from "./field.ts";
import { fieldValuesOf } from "./value.ts";

export function renderField(field: IssueField): Schema<"issue-field"> {
  const options = field.options.map(({ id, name, description, color, priority }) => ({
    id,
    name,
    description,
    color,
    priority,
  }));
  return {
    id: field.id,
    node_id: field.nodeId,
    name: field.name,
    description: field.description,
    data_type: field.dataType,
    visibility: "all",
    ...(field.dataType.endsWith("_select") && { options }),
    created_at: timestamp(field.createdAt),
    updated_at: timestamp(field.createdAt),
  };
}

export function renderFieldValues(issue: Issue): Schema<"issue-field-value">[] {
  return [...fieldValuesOf(issue).values()].map(({ nodeId, field, value, options }) => {
    const chosen = options.map(({ id, name, color }) => ({ id, name, color }));
    return {
      issue_field_id: field.id,
      issue_field_name: field.name,
      node_id: nodeId,
      data_type: field.dataType,
      value,
      ...(field.dataType === "single_select" && { single_select_option: chosen[0] }),
      ...(field.dataType === "multi_select" && { multi_select_options: chosen }),
    };
  });
}
