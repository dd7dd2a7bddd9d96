import type { ProjectsWriteInput } from "@hubward/core";
import type { Reader } from "@hubward/github";
import {
  CreateProjectStatusUpdateDocument,
  type ProjectStatusFragment,
  ProjectStatusUpdateByIdDocument,
  ProjectStatusUpdatesDocument,
} from "../../generated/graphql.ts";
import type { Handler, Interrupted } from "../../operation.ts";
import { isSameText } from "../shared/changes.ts";
import { found } from "../shared/found.ts";
import { connectionList, nodesOf } from "../shared/lists.ts";
import { cannotTell, landed, readViewer } from "../shared/recovery.ts";
import { returned } from "../shared/returned.ts";
import { isPastTimeMark, timeMark } from "../shared/time-mark.ts";
import { isBy, MAX_NEWEST } from "./own.ts";
import { eitherWay } from "./paging.ts";
import { projectToChange, requireIn } from "./project.ts";

/** More updates than a project gets in the one second that GitHub's times cannot tell apart. */
const SAME_SECOND = 10;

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
  { github, interrupted },
) => {
  const { owner: login, project_number: number, status, body, start_date, target_date } = input;
  const [project, { repositoryOwner }] = await Promise.all([
    projectToChange(input, github),
    github.graphql(ProjectStatusUpdatesDocument, { login, number, first: interrupted ? MAX_NEWEST : SAME_SECOND }),
  ]);
  const newest = nodesOf(repositoryOwner?.projectV2?.statusUpdates);
  const posted = interrupted && (await findOwnUpdate(newest, input, interrupted, github));
  if (posted) return landed(posted);

  return {
    summary: `Post a status update on ${project.name}`,
    public: project.public,
    target: project.target,
    change: { after: { status, start_date, target_date, body } },
    baseline: timeMark(newest),
    async commit(writer) {
      const update = { projectId: project.id, status, body, startDate: start_date, targetDate: target_date };
      const reply = await writer.graphql(CreateProjectStatusUpdateDocument, { input: update });
      return returned(reply.createProjectV2StatusUpdate?.statusUpdate);
    },
  };
};

async function findOwnUpdate(
  newest: ProjectStatusFragment[],
  input: ProjectsWriteInput,
  interrupted: Interrupted,
  github: Reader,
): Promise<ProjectStatusFragment | undefined> {
  const viewer = await readViewer(github);
  const later = newest.filter((update) => isPastTimeMark(update, interrupted));
  const members = ["status", "body", "start_date", "target_date"] as const;
  const posted = later.findLast(
    (update) =>
      isBy(update, viewer) &&
      members.every((name) => input[name] === undefined || isSameText(update[name], input[name])),
  );
  if (!posted && later.length === MAX_NEWEST) throw cannotTell("too many updates have been posted since");
  return posted;
}
