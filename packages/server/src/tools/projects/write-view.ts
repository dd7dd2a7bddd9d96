import type { ProjectsWriteInput } from "@hubward/core";
import { invalidArguments, type JsonObject } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import {
  CreateProjectViewDocument,
  DeleteProjectViewDocument,
  UpdateProjectViewDocument,
  type UpdateProjectV2ViewInput,
} from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { fingerprint, revise } from "../shared/changes.ts";
import { choose } from "../shared/choose.ts";
import { nodesOf } from "../shared/lists.ts";
import { returned } from "../shared/returned.ts";
import { type OpenedProject, projectToChange } from "./project.ts";
import { type RawView, toView, viewOf } from "./views.ts";

type Writes = Handler<"projects_write">;

const LAYOUTS = { table: "TABLE_LAYOUT", board: "BOARD_LAYOUT", roadmap: "ROADMAP_LAYOUT" } as const;

export const createView: Writes["create_project_view"] = async (input, { github }) => {
  const { name, layout, filter } = input;
  const project = await projectToChange(input, github);
  const { configuration, visible_fields } = columnsOf(input, project, layout);
  return {
    summary: `Add a ${layout} view to ${project.name}`,
    target: project.target,
    change: { after: { name, layout, filter, visible_fields } },
    async commit(writer, attempt) {
      const wanted = { projectId: project.id, name, layout: LAYOUTS[layout], configuration };
      const { createProjectV2View } = await writer.graphql(CreateProjectViewDocument, { input: wanted });
      const view = returned(createProjectV2View?.projectV2View);
      // A view cannot be created with its filter.
      const filtered = filter ? await attempt("filter", () => update(writer, { viewId: view.id, filter })) : undefined;
      return toView(filtered ?? view);
    },
  };
};

export const updateView: Writes["update_project_view"] = async (input, { github }) => {
  const [project, view] = await Promise.all([projectToChange(input, github), viewOf(input, github)]);
  const { name, layout } = input;
  const filter = input.clear?.includes("filter") ? "" : input.filter;
  const { configuration, visible_fields } = columnsOf(input, project, layout ?? toView(view).layout);
  const { change, pins, isEmpty } = revise(settingsOf(view), { name, layout, filter, visible_fields });
  return {
    summary: `Change view ${view.number} of ${project.name}`,
    target: { ...project.target, view: view.name },
    change,
    pins,
    unchanged: isEmpty ? toView(view) : undefined,
    commit: (writer) =>
      update(writer, { viewId: view.id, name, layout: layout && LAYOUTS[layout], filter, configuration }).then(toView),
  };
};

export const deleteView: Writes["delete_project_view"] = async (input, { github }) => {
  const [project, view] = await Promise.all([projectToChange(input, github), viewOf(input, github)]);
  return {
    summary: `Delete view ${view.number} of ${project.name}`,
    target: { ...project.target, view: view.name },
    change: { before: settingsOf(view) },
    pins: { view: fingerprint(settingsOf(view)) },
    commit: (writer) =>
      writer.graphql(DeleteProjectViewDocument, { viewId: view.id }).then(() => ({ deleted_view_id: view.id })),
  };
};

interface Columns {
  configuration?: { visibleFieldIds: string[] };
  /** For the preview: see `namesOf`. */
  visible_fields?: string;
}

function columnsOf(input: ProjectsWriteInput, project: OpenedProject, layout: string): Columns {
  const wanted = input.visible_fields ?? input.visible_field_names;
  if (input.clear?.includes("visible_fields")) {
    if (wanted) throw invalidArguments("`visible_field_names` is both set and named in `clear`");
    return { configuration: { visibleFieldIds: [] }, visible_fields: "" };
  }
  if (!wanted) return {};
  if (layout === "roadmap") throw invalidArguments("A roadmap has no visible fields to choose");
  const known = nodesOf(project.fields).map(({ id, databaseId, name }) => ({ id: databaseId ?? id, name, nodeId: id }));
  const fields = [...new Set(wanted.map((field) => choose(known, field, "field")))];
  return { configuration: { visibleFieldIds: fields.map(({ nodeId }) => nodeId) }, visible_fields: namesOf(fields) };
}

function settingsOf(view: RawView): JsonObject {
  const { name, layout, filter } = toView(view);
  return { name, layout, filter, visible_fields: namesOf(nodesOf(view.configuration.visibleFields)) };
}

/** One text, since `revise` takes a list for a set, and the order of columns matters. */
function namesOf(fields: { name: string }[]): string {
  return fields.map(({ name }) => name).join(", ");
}

async function update(writer: Writer, input: UpdateProjectV2ViewInput): Promise<RawView> {
  const { updateProjectV2View } = await writer.graphql(UpdateProjectViewDocument, { input });
  return returned(updateProjectV2View?.projectV2View);
}
