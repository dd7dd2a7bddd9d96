import type { Handler } from "../../operation.ts";
import { findItem, referenceIn } from "./find-item.ts";
import { nameOf, targetOf } from "./item.ts";
import { projectToChange } from "./project.ts";

export const deleteItem: Handler<"projects_write">["delete_project_item"] = async (input, { github }) => {
  const project = await projectToChange(input, github);
  const item = await findItem(referenceIn(input), undefined, project, github);
  const { path, params } = project.address;
  return {
    summary:
      item.content_type === "DraftIssue"
        ? `Delete ${nameOf(item)} from ${project.name}; it exists nowhere else`
        : `Remove ${nameOf(item)}, with its field values, from ${project.name}`,
    target: targetOf(item, project.target),
    change: { before: { item: nameOf(item) } },
    pins: { content_type: item.content_type },
    async commit(writer) {
      await writer.rest(`DELETE ${path}/items/{item_id}`, { ...params, item_id: item.id });
      return { deleted_item_id: item.id };
    },
  };
};
