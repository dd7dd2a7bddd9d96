import type { Handler } from "../../operation.ts";
import { addItem } from "./add-item.ts";
import { createIterationField } from "./create-iteration-field.ts";
import { createProject } from "./create-project.ts";
import { deleteItem } from "./delete-item.ts";
import { createStatusUpdate, deleteStatusUpdate } from "./status-updates.ts";
import { updateItem } from "./update-item.ts";
import { updateItems } from "./update-items.ts";
import { createView, deleteView, updateView } from "./write-view.ts";

export const projectsWrite: Handler<"projects_write"> = {
  create_project: createProject,
  add_project_item: addItem,
  update_project_item: updateItem,
  update_project_items: updateItems,
  delete_project_item: deleteItem,
  create_project_status_update: createStatusUpdate,
  delete_project_status_update: deleteStatusUpdate,
  create_project_view: createView,
  update_project_view: updateView,
  delete_project_view: deleteView,
  create_iteration_field: createIterationField,
};
