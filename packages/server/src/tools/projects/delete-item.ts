import type { Handler } from "../../operation.ts";
import { landed, unlessDeleted } from "../shared/recovery.ts";
import { findItem, referenceIn } from "./find-item.ts";
import { itemResource, nameOf, targetOf } from "./item.ts";
import { projectToChange } from "./project.ts";

export const deleteItem: Handler<"projects_write">["delete_project_item"] = async (input, context) => {
  const { github, interrupted } = context;
  const project = await projectToChange(input, github);
  // Its issue may have been added again since an interrupted attempt, as another item.
  const reference = interrupted ? { item_id: Number(interrupted.baseline.item_id) } : referenceIn(input);
  const item = await unlessDeleted(findItem(reference, undefined, project, github), context);
  if (!item) return landed({ deleted_item_id: Number(reference.item_id) });
  const { path, params } = project.address;
  return {
    summary:
      item.content_type === "DraftIssue"
        ? `Delete ${nameOf(item)} from ${project.name}; it exists nowhere else`
        : `Remove ${nameOf(item)}, with its field values, from ${project.name}`,
    public: project.public,
    target: targetOf(item, project.target),
    change: { before: { item: nameOf(item) } },
    pins: { [itemResource(item)]: { content_type: item.content_type } },
    baseline: { item_id: item.id },
    async commit(writer) {
      await writer.rest(`DELETE ${path}/items/{item_id}`, { ...params, item_id: item.id });
      return { deleted_item_id: item.id };
    },
  };
};
