import type { Inverse } from "@hubward/changes";
import type { ProjectsWriteInput, ProjectView } from "@hubward/core";
import { invalidArguments, type JsonObject, resource } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import {
  type CreateProjectV2ViewInput,
  CreateProjectViewDocument,
  DeleteProjectViewDocument,
  type UpdateProjectV2ViewInput,
  UpdateProjectViewDocument,
} from "../../generated/graphql.ts";
import type { Draft, Handler } from "../../operation.ts";
import { fingerprint, isSameText, revise } from "../shared/changes.ts";
import { choose } from "../shared/choose.ts";
import { inverse } from "../shared/inverse.ts";
import { nodesOf } from "../shared/lists.ts";
import { isDone, landed, unlessDeleted } from "../shared/recovery.ts";
import { returned } from "../shared/returned.ts";
import { asStored, reversalOf, undoing, unlessEmpty } from "../shared/reversal.ts";
import { lastNumber } from "./own.ts";
import { type OpenedProject, projectNamed, projectToChange } from "./project.ts";
import { type RawView, readViews, toView, readView } from "./views.ts";

type Writes = Handler<"projects_write">;

const LAYOUTS = { table: "TABLE_LAYOUT", board: "BOARD_LAYOUT", roadmap: "ROADMAP_LAYOUT" } as const;
const LAYOUT_NAMES = { TABLE_LAYOUT: "table", BOARD_LAYOUT: "board", ROADMAP_LAYOUT: "roadmap" } as const;

export const createView: Writes["create_project_view"] = async (input, { isStaged, github, interrupted }) => {
  const { name, layout, filter } = input;
  const [project, views] = await Promise.all([projectToChange(input, github, isStaged), readViews(input, github)]);
  const { configuration, visible_fields } = columnsOf(input, project, layout);
  // A view has no creator, so a new one with these settings is taken for an interrupted attempt's.
  const later = interrupted ? views.filter(({ number }) => number > Number(interrupted.baseline.last)) : [];
  const created = later.find((view) => isSameText(view.name, name) && view.layout === LAYOUTS[layout]);
  const undoWith = (view: Draft<ProjectView>): Inverse[] => [
    inverse(
      "projects_write",
      { method: "delete_project_view", ...projectNamed(input), view_id: view.id },
      { [viewResource(view)]: { view: fingerprint(settingsLeft(view, project)) } },
    ),
  ];
  if (created && (!filter || created.filter)) return { ...landed(toView(created)), undoWith };
  return {
    summary: `Add a ${layout} view to ${project.name}`,
    public: project.public,
    target: project.target,
    change: { after: { name, layout, filter, visible_fields } },
    baseline: { last: lastNumber(views) },
    resumes: created !== undefined,
    undoWith,
    async commit(writer, attempt) {
      const wanted = { projectId: project.id, name, layout: LAYOUTS[layout], configuration };
      const view = created ?? (await create(writer, wanted));
      // A view cannot be created with its filter.
      const filtered = filter ? await attempt("filter", () => update(writer, { viewId: view.id, filter })) : undefined;
      return toView(filtered ?? view);
    },
  };
};

export const updateView: Writes["update_project_view"] = async (input, context) => {
  const { isStaged, github } = context;
  const [project, view] = await Promise.all([projectToChange(input, github, isStaged), readView(input, github)]);
  const { name, layout } = input;
  const filter = input.clear?.includes("filter") ? "" : input.filter;
  const { configuration, visible_fields } = columnsOf(input, project, layout ?? toView(view).layout);
  const wanted = { name, layout, filter, visible_fields };
  const revision = revise(settingsOf(view), wanted);
  return {
    summary: `Change view ${view.number} of ${project.name}`,
    public: project.public,
    target: { ...project.target, view: view.name },
    change: revision.change,
    pins: { [viewResource(view)]: revision.pins },
    unchanged: isDone(revision, context) ? toView(view) : undefined,
    ...undoing<ProjectView>(context, (result) => {
      const old = reversalOf(settingsOf(view), asStored(wanted, result && settingsLeft(result, project)));
      if (!old) return [];
      const { was, cleared, expects } = old;
      const settings = {
        name: was("name"),
        layout: was("layout"),
        filter: was("filter"),
        visible_fields: was("visible_fields") ? columnIdsOf(view) : undefined,
        clear: cleared("filter", "visible_fields"),
      };
      const args = { ...projectNamed(input), view_id: view.id, ...settings };
      return [inverse("projects_write", { method: "update_project_view", ...args }, { [viewResource(view)]: expects })];
    }),
    commit: (writer) =>
      update(writer, { viewId: view.id, name, layout: layout && LAYOUTS[layout], filter, configuration }).then(toView),
  };
};

export const deleteView: Writes["delete_project_view"] = async (input, context) => {
  const { isStaged, github } = context;
  const [project, view] = await Promise.all([
    projectToChange(input, github, isStaged),
    unlessDeleted(readView(input, github), context),
  ]);
  if (!view) return landed({ deleted_view_id: input.view_id });
  const { name, layout, filter } = settingsOf(view);
  const settings = { name, layout, filter: filter || undefined, visible_fields: columnIdsOf(view) };
  return {
    summary: `Delete view ${view.number} of ${project.name}`,
    public: project.public,
    target: { ...project.target, view: view.name },
    change: { before: settingsOf(view) },
    pins: { [viewResource(view)]: { view: fingerprint(settingsOf(view)) } },
    undo: [
      {
        ...inverse("projects_write", { method: "create_project_view", ...projectNamed(input), ...settings }),
        remakes: { id: view.id, argument: "view_id", member: "id" },
      },
    ],
    commit: (writer) =>
      writer.graphql(DeleteProjectViewDocument, { viewId: view.id }).then(() => ({ deleted_view_id: view.id })),
  };
};

function viewResource({ id }: { id: string }): string {
  return resource.elsewhere("project-view", id);
}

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

type Settings = { name: string; layout: keyof typeof LAYOUTS; filter: string | null; visible_fields: string };

function settingsOf({ name, layout, filter, configuration }: RawView): Settings {
  return { name, layout: LAYOUT_NAMES[layout], filter, visible_fields: namesOf(nodesOf(configuration.visibleFields)) };
}

/** The same, from a write's result. */
function settingsLeft(
  { name, layout, filter, visible_fields }: Draft<ProjectView>,
  project: OpenedProject,
): JsonObject {
  const fields = visible_fields?.flatMap((id) => nodesOf(project.fields).filter(({ databaseId }) => databaseId === id));
  return { name, layout, filter, visible_fields: namesOf(fields ?? []) };
}

function columnIdsOf(view: RawView): string[] | undefined {
  return view.layout === "ROADMAP_LAYOUT" ? undefined : unlessEmpty(toView(view).visible_fields?.map(String) ?? []);
}

/** One text, since `revise` takes a list for a set, and the order of columns matters. */
function namesOf(fields: { name: string }[]): string {
  return fields.map(({ name }) => name).join(", ");
}

async function create(writer: Writer, input: CreateProjectV2ViewInput): Promise<RawView> {
  const { createProjectV2View } = await writer.graphql(CreateProjectViewDocument, { input });
  return returned(createProjectV2View?.projectV2View);
}

async function update(writer: Writer, input: UpdateProjectV2ViewInput): Promise<RawView> {
  const { updateProjectV2View } = await writer.graphql(UpdateProjectViewDocument, { input });
  return returned(updateProjectV2View?.projectV2View);
}
