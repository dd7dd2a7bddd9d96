import type { Inverse } from "@hubward/changes";
import type { ProjectItemReference, ProjectsWriteInput } from "@hubward/core";
import { invalidArguments, resource, splitFullName } from "@hubward/core/internal";
import type { Reader, Writer } from "@hubward/github";
import type { Pins } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import type { Address } from "./address.ts";
import type { Assignment } from "./assignment.ts";
import type { RawField } from "./field.ts";
import { findItem } from "./find-item.ts";
import { toItemValue } from "./item-value.ts";
import { type Item, itemResource, nameOf, toItem } from "./item.ts";
import { type OpenedProject, projectNamed } from "./project.ts";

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
  const before = valueOf(item, field);
  return {
    item,
    before,
    isNeeded: before !== shown || hasNamesake(assignment),
    apply: field.issue_field_id
      ? onIssue(item, field.issue_field_id, assignment)
      : inProject(item, project.address, assignment),
  };
}

export function valueOf(item: Item, field: RawField): string | null {
  const value = item.fields?.find(({ id }) => id === field.id)?.value || null;
  // GitHub may give a date as a time.
  return field.data_type === "date" ? (value?.slice(0, 10) ?? null) : value;
}

/** Whether someone has chosen a value. A project's own workflow gives a new item the first status. */
export function isChosen({ name, options }: RawField, value: string | null): boolean {
  return value !== null && !(name === "Status" && value === options?.[0]?.name.raw);
}

/** Keyed by the item's issue, since an item that is added again has another id. */
export function occupancyPins(project: OpenedProject, item: Item, field: RawField, value: string | null): Pins {
  const name = resource.elsewhere("project-value", `${project.id}/${nameOf(item)}/${field.id}`);
  return { [name]: { state: isChosen(field, value) ? "chosen" : "free" } };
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

export const NAMESAKES = "Several options have the name of the present value, so it cannot be told which it is.";

/** The call that gives an item its present value again. There is none if that value is not known for sure. */
export function inverseOf(
  { item, before }: ItemUpdate,
  { field, shown }: Assignment,
  input: ProjectsWriteInput,
): Inverse[] {
  if (hasNamesake({ field, shown: before })) return [];
  const args = {
    ...projectNamed(input),
    item_id: item.id,
    updated_field: { id: field.id, value: before ?? undefined },
  };
  return [
    inverse(
      "projects_write",
      { method: "update_project_item", ...args, clear: before === null ? ["value"] : undefined },
      { [itemResource(item)]: { value: fingerprint(shown) } },
    ),
  ];
}

/** Where two options or iterations have one name, the name does not tell which of them an item has. */
function hasNamesake({ field: { options = [], configuration }, shown }: Omit<Assignment, "value">): boolean {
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
