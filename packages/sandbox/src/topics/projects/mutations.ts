import type {
  MutationAddProjectV2ItemByIdArgs,
  MutationCreateProjectV2Args,
  MutationCreateProjectV2FieldArgs,
  MutationCreateProjectV2StatusUpdateArgs,
  MutationCreateProjectV2ViewArgs,
  MutationDeleteProjectV2StatusUpdateArgs,
  MutationDeleteProjectV2ViewArgs,
  MutationUpdateProjectV2ViewArgs,
  ProjectV2ViewConfigurationInput,
} from "@octokit/graphql-schema";
import { nodeOf, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { Account } from "../../world/accounts.ts";
import { unregister } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { unprocessable } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import type { Issue } from "../issues/issue.ts";
import { conversationOf, type PullRequest } from "../pulls/pull.ts";
import { createField, type Field } from "./field.ts";
import { addItem } from "./item.ts";
import { authorizeChange, createProject, postStatusUpdate, type Project, type StatusUpdate } from "./project.ts";
import { createView, deleteView, FIRST_VIEW, updateView, type View } from "./view.ts";

const DATA_TYPES = {
  TEXT: "text",
  NUMBER: "number",
  DATE: "date",
  SINGLE_SELECT: "single_select",
  ITERATION: "iteration",
} as const;

export const mutations: Resolvers = resolvers("Mutation", {
  createProjectV2(_, { input }: MutationCreateProjectV2Args, session) {
    const owner = nodeOf<Account>(session, input.ownerId, "User", "Organization");
    authorizeChange(session, owner);
    const projectV2 = createProject(session, owner, input.title);
    createView(session.world, projectV2, FIRST_VIEW);
    return { projectV2 };
  },

  addProjectV2ItemById(_, { input }: MutationAddProjectV2ItemByIdArgs, session) {
    const project = writableProject(session, input.projectId);
    const content = nodeOf<Issue | PullRequest>(session, input.contentId, "Issue", "PullRequest");
    return { item: addItem(session, project, conversationOf(content)) };
  },

  createProjectV2StatusUpdate: (_, { input }: MutationCreateProjectV2StatusUpdateArgs, session) => ({
    statusUpdate: postStatusUpdate(session, writableProject(session, input.projectId), input),
  }),

  deleteProjectV2StatusUpdate(_, { input }: MutationDeleteProjectV2StatusUpdateArgs, session) {
    const update = nodeOf<StatusUpdate>(session, input.statusUpdateId, "ProjectV2StatusUpdate");
    authorizeChange(session, update.project.owner);
    remove(update.project.statusUpdates, update);
    unregister(session.world, update);
    return { deletedStatusUpdateId: update.nodeId, projectV2: update.project };
  },

  createProjectV2Field(_, { input }: MutationCreateProjectV2FieldArgs, session) {
    const { name, dataType, singleSelectOptions, iterationConfiguration } = input;
    if (dataType === "MULTI_SELECT") throw unprocessable("The sandbox's projects have no multi-select fields");
    const options = singleSelectOptions?.map((option) => option.name);
    const wanted = { name, type: DATA_TYPES[dataType], options, duration: iterationConfiguration?.duration };
    const iterations = iterationConfiguration?.iterations.map(({ title, startDate, duration }) => ({
      title,
      startDate: String(startDate),
      duration,
    }));
    return {
      projectV2Field: createField(session.world, writableProject(session, input.projectId), { ...wanted, iterations }),
    };
  },

  createProjectV2View(_, { input }: MutationCreateProjectV2ViewArgs, session) {
    const settings = { ...input, visibleFields: fieldsIn(input.configuration, session) };
    return { projectV2View: createView(session.world, writableProject(session, input.projectId), settings) };
  },

  updateProjectV2View(_, { input }: MutationUpdateProjectV2ViewArgs, session) {
    const view = writableView(session, input.viewId);
    updateView(view, {
      name: input.name ?? view.name,
      layout: input.layout ?? view.layout,
      filter: input.filter ?? view.filter,
      visibleFields: fieldsIn(input.configuration, session) ?? view.visibleFields,
    });
    return { projectV2View: view };
  },

  deleteProjectV2View(_, { input }: MutationDeleteProjectV2ViewArgs, session) {
    const view = writableView(session, input.viewId);
    deleteView(session.world, view);
    return { projectV2View: view };
  },
});

function writableProject(session: Session, nodeId: string): Project {
  const project = nodeOf<Project>(session, nodeId, "ProjectV2");
  authorizeChange(session, project.owner);
  return project;
}

function writableView(session: Session, nodeId: string): View {
  const view = nodeOf<View>(session, nodeId, "ProjectV2View");
  authorizeChange(session, view.project.owner);
  return view;
}

function fieldsIn(
  configuration: ProjectV2ViewConfigurationInput | null | undefined,
  session: Session,
): Field[] | undefined {
  return configuration?.visibleFieldIds?.map((id) =>
    nodeOf<Field>(session, id, "ProjectV2Field", "ProjectV2SingleSelectField", "ProjectV2IterationField"),
  );
}
