import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { findAddress, findOwnerAddress } from "./address.ts";
import { toField, wantedFields } from "./field.ts";
import { toItem } from "./item.ts";
import { toProject } from "./project.ts";
import { listStatusUpdates } from "./status-updates.ts";
import { listViews } from "./views.ts";

export const projectsList: Handler<"projects_list"> = {
  async list_projects(input, { github, page }) {
    const { path, params } = await findOwnerAddress(input, github);
    return mapList(listOf(await github.page(`GET ${path}`, { ...params, q: input.query }, page)), toProject);
  },

  async list_project_fields(input, { github, page }) {
    const { path, params } = await findAddress(input, github);
    return mapList(listOf(await github.page(`GET ${path}/fields`, params, page)), toField);
  },

  async list_project_items(input, { github, page }) {
    const address = await findAddress(input, github);
    const params = { ...address.params, q: input.query, fields: await wantedFields(input, address, github) };
    return mapList(listOf(await github.page(`GET ${address.path}/items`, params, page)), toItem);
  },

  list_project_status_updates: listStatusUpdates,
  list_project_views: listViews,
};
