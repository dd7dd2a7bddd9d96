import type { ProjectItemReference } from "@hubward/core";
import { invalidArguments, splitFullName } from "@hubward/core/internal";
import type { Reader, Writer } from "@hubward/github";
import type { Address } from "./address.ts";
import type { Assignment } from "./assignment.ts";
import { findItem } from "./find-item.ts";
import { toItemValue } from "./item-value.ts";
import { type Item, nameOf, toItem } from "./item.ts";
import type { OpenedProject } from "./project.ts";

/** One assignment to one item, planned but not made. */
export interface ItemUpdate {
  item: Item;
  before: string | null;
  isNeeded: boolean;
  apply: (writer: Writer) => Promise<Item>;
}

export async function planUpdate(
  reference: ProjectItemReference,
  assignment: Assignment,
  project: OpenedProject,
  github: Reader,
): Promise<ItemUpdate> {
  const { field, shown } = assignment;
  const item = await findItem(reference, [String(field.id)], project, github);
  const current = item.fields?.find(({ id }) => id === field.id)?.value || null;
  // GitHub may give a date as a time.
  const before = field.data_type === "date" ? (current?.slice(0, 10) ?? null) : current;
  return {
    item,
    before,
    isNeeded: before !== shown || hasNamesake(assignment),
    apply: field.issue_field_id
      ? onIssue(item, field.issue_field_id, assignment)
      : inProject(item, project.address, assignment),
  };
}

/** Whether outsiders can read what an assignment sets. An issue field's value is kept on the issue, in its repository. */
export async function isPublic(
  items: Item[],
  { field }: Assignment,
  project: OpenedProject,
  github: Reader,
): Promise<boolean> {
  if (project.public || !field.issue_field_id) return project.public;
  const names = [...new Set(items.flatMap(({ content }) => content?.repository ?? []))];
  const repositories = await Promise.all(
    names.flatMap((name) => splitFullName(name) ?? []).map((name) => github.rest("GET /repos/{owner}/{repo}", name)),
  );
  return repositories.some((repository) => !repository.private);
}

/** Where two options or iterations have one name, the name does not tell which of them an item has. */
function hasNamesake({ field: { options = [], configuration }, shown }: Assignment): boolean {
  const names = [...options.map(({ name }) => name), ...(configuration?.iterations ?? []).map(({ title }) => title)];
  return names.filter(({ raw }) => raw === shown).length > 1;
}

function inProject(
  { id: item_id }: Item,
  { path, params }: Address,
  { field: { id }, value }: Assignment,
): ItemUpdate["apply"] {
  return async (writer) => {
    const item = toItem(
      await writer.rest(`PATCH ${path}/items/{item_id}`, { ...params, item_id, fields: [{ id, value }] }),
    );
    return { ...item, fields: item.fields?.filter((field) => field.id === id) };
  };
}

/** A project only shows an issue field. Its value is kept on the issue, and is set there. */
function onIssue(item: Item, issue_field_id: number, { field, value }: Assignment): ItemUpdate["apply"] {
  const [owner, repo] = item.content?.repository?.split("/") ?? [];
  const issue_number = item.content?.number;
  if (item.content_type !== "Issue" || !owner || !repo || !issue_number) {
    throw invalidArguments(`Only issues have this field, and ${nameOf(item)} is not one`);
  }
  const issue = { owner, repo, issue_number };
  return async (writer) => {
    if (value === null) {
      await writer.rest("DELETE /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values/{issue_field_id}", {
        ...issue,
        issue_field_id,
      });
      return { ...item, fields: [toItemValue(field)] };
    }
    const values = await writer.rest("POST /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values", {
      ...issue,
      issue_field_values: [{ field_id: issue_field_id, value }],
    });
    const applied = values.find((entry) => entry.issue_field_id === issue_field_id);
    return { ...item, fields: [toItemValue({ ...field, value: applied?.single_select_option ?? applied?.value })] };
  };
}
