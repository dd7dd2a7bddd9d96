import type { ProjectsWriteInput } from "@hubward/core";
import { splitFullName } from "@hubward/core/internal";
import type { Handler, Plan } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { landed, unlessDeleted } from "../shared/recovery.ts";
import { isKeptOnItem } from "./assignment.ts";
import { fieldsOf, type RawField } from "./field.ts";
import { findItem, referenceIn } from "./find-item.ts";
import { isChosen, occupancyPins, valueOf } from "./item-update.ts";
import { type Item, itemResource, nameOf, targetOf } from "./item.ts";
import { type OpenedProject, projectNamed, projectToChange } from "./project.ts";

export const deleteItem: Handler<"projects_write">["delete_project_item"] = async (input, context) => {
  const { isStaged, github, interrupted } = context;
  const project = await projectToChange(input, github, isStaged);
  // Its issue may have been added again since an interrupted attempt, as another item.
  const reference = interrupted ? { item_id: Number(interrupted.baseline.item_id) } : referenceIn(input);
  const fields = (await fieldsOf(project.address, github)).filter(isKeptOnItem);
  const ids = fields.map(({ id }) => String(id));
  const item = await unlessDeleted(findItem(reference, ids, project, github), context);
  if (!item) return landed({ deleted_item_id: Number(reference.item_id) });
  const chosen = fields
    .map((field) => [field, valueOf(item, field)] as const)
    .filter(([field, value]) => isChosen(field, value))
    .map(([{ id }, value]) => [id, value]);
  const { path, params } = project.address;
  return {
    summary:
      item.content_type === "DraftIssue"
        ? `Delete ${nameOf(item)} from ${project.name}; it exists nowhere else`
        : `Remove ${nameOf(item)}, with its field values, from ${project.name}`,
    public: project.public,
    target: targetOf(item, project.target),
    change: { before: { item: nameOf(item) } },
    pins: {
      [itemResource(item)]: { content_type: item.content_type, values: fingerprint(chosen) },
    },
    baseline: { item_id: item.id },
    ...addingAgain(item, fields, project, input),
    async commit(writer) {
      await writer.rest(`DELETE ${path}/items/{item_id}`, { ...params, item_id: item.id });
      return { deleted_item_id: item.id };
    },
  };
};

function addingAgain(
  item: Item,
  fields: RawField[],
  project: OpenedProject,
  input: ProjectsWriteInput,
): Pick<Plan<object>, "undo" | "irreversible"> {
  const { content, content_type } = item;
  if (!content?.repository || !content.number)
    return { irreversible: "GitHub cannot bring back an item that is no issue or pull request." };
  const { owner: item_owner, repo: item_repo } = splitFullName(content.repository);
  const isIssue = content_type === "Issue";
  const number = isIssue ? { issue_number: content.number } : { pull_request_number: content.number };
  const name = { ...projectNamed(input), item_owner, item_repo, ...number };
  const values = fields.flatMap((field) => {
    const value = valueOf(item, field);
    if (value === null) return [];
    const args = { method: "update_project_item", ...name, updated_field: { id: field.id, value } } as const;
    return [inverse("projects_write", args, occupancyPins(project, item, field, null))];
  });
  const item_type = isIssue ? "issue" : "pull_request";
  const adding = inverse("projects_write", { method: "add_project_item", ...name, item_type });
  const remakes = { id: String(item.id), argument: "item_id", member: "item_id" };
  return { undo: [{ ...adding, remakes }, ...values] };
}
