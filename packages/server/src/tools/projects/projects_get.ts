import type { Handler } from "../../operation.ts";
import { findAddress } from "./address.ts";
import { toField, wantedFields } from "./field.ts";
import { readItem } from "./item.ts";
import { toProject } from "./project.ts";
import { getStatusUpdate } from "./status-updates.ts";
import { toView, readView } from "./views.ts";

export const projectsGet: Handler<"projects_get"> = {
  async get_project(input, { github }) {
    const { path, params } = await findAddress(input, github);
    return toProject(await github.rest(`GET ${path}`, params));
  },

  async get_project_field(input, { github }) {
    const { path, params } = await findAddress(input, github);
    return toField(await github.rest(`GET ${path}/fields/{field_id}`, { ...params, field_id: input.field_id }));
  },

  async get_project_item(input, { github }) {
    const address = await findAddress(input, github);
    return readItem(address, input.item_id, await wantedFields(input, address, github), github);
  },

  get_project_status_update: getStatusUpdate,
  get_project_view: (input, { github }) => readView(input, github).then(toView),
};
