import {
  CreateProjectStatusUpdateDocument,
  ProjectStatusUpdateByIdDocument,
  ProjectStatusUpdatesDocument,
} from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { connectionList } from "../shared/lists.ts";
import { returned } from "../shared/returned.ts";
import { eitherWay } from "./paging.ts";
import { projectToChange, requireIn } from "./project.ts";

export const listStatusUpdates: Handler<"projects_list">["list_project_status_updates"] = async (
  { owner: login, project_number: number },
  { github, page },
) => {
  const { repositoryOwner } = await github.graphql(ProjectStatusUpdatesDocument, { login, number, ...eitherWay(page) });
  return connectionList(found(repositoryOwner?.projectV2, `Project ${number} of ${login}`).statusUpdates);
};

export const getStatusUpdate: Handler<"projects_get">["get_project_status_update"] = async (input, { github }) => {
  const what = `The status update ${input.status_update_id}`;
  const { node } = await github.graphql(ProjectStatusUpdateByIdDocument, { id: input.status_update_id });
  const update = found(node && "project" in node ? node : undefined, what);
  requireIn(update.project, input, what);
  return update;
};

export const createStatusUpdate: Handler<"projects_write">["create_project_status_update"] = async (
  input,
  { github },
) => {
  const { status, body, start_date, target_date } = input;
  const project = await projectToChange(input, github);
  return {
    summary: `Post a status update on ${project.name}`,
    target: project.target,
    change: { after: { status, start_date, target_date, body } },
    async commit(writer) {
      const update = { projectId: project.id, status, body, startDate: start_date, targetDate: target_date };
      const reply = await writer.graphql(CreateProjectStatusUpdateDocument, { input: update });
      return returned(reply.createProjectV2StatusUpdate?.statusUpdate);
    },
  };
};
