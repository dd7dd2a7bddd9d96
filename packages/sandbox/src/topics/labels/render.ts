import type { Schema } from "../../rest/route.ts";
import { repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import type { Label } from "./label.ts";

export function renderLabel(label: Label, context: Context): Schema<"label"> {
  return {
    id: label.id,
    node_id: label.nodeId,
    url: `${repositoryUrls(label.repository, context).api}/labels/${encodeURIComponent(label.name)}`,
    name: label.name,
    color: label.color,
    description: label.description,
    default: false,
    archived_at: null,
    archived_by: null,
  };
}
