import type { Inverse } from "@hubward/changes";
import type { ProjectStatusUpdateSummary, ProjectsWriteInput } from "@hubward/core";
import { resource } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import {
  CreateProjectStatusUpdateDocument,
  DeleteProjectStatusUpdateDocument,
  type ProjectStatusFragment,
  ProjectStatusUpdateByIdDocument,
  ProjectStatusUpdatesDocument,
} from "../../generated/graphql.ts";
import type { Draft, Handler, Interrupted, Pins } from "../../operation.ts";
import { fingerprint, isSameText } from "../shared/changes.ts";
import { found } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";
import { connectionList, nodesOf } from "../shared/lists.ts";
import { cannotTell, landed, readViewer, unlessDeleted } from "../shared/recovery.ts";
import { returned } from "../shared/returned.ts";
import { isPastTimeMark, timeMark } from "../shared/time-mark.ts";
import type { ProjectName } from "./address.ts";
import { isBy, MAX_NEWEST } from "./own.ts";
import { eitherWay } from "./paging.ts";
import { projectNamed, projectToChange, requireIn } from "./project.ts";

/** More updates than a project gets in the one second that GitHub's times cannot tell apart. */
const SAME_SECOND = 10;
const MEMBERS = ["status", "body", "start_date", "target_date"] as const;

export const listStatusUpdates: Handler<"projects_list">["list_project_status_updates"] = async (
  { owner: login, project_number: number },
  { github, page },
) => {
  const { repositoryOwner } = await github.graphql(ProjectStatusUpdatesDocument, { login, number, ...eitherWay(page) });
  return connectionList(found(repositoryOwner?.projectV2, `Project ${number} of ${login}`).statusUpdates);
};

export const getStatusUpdate: Handler<"projects_get">["get_project_status_update"] = (input, { github }) =>
  readStatusUpdate(input, github);

async function readStatusUpdate(
  input: Partial<ProjectName> & { status_update_id: string },
  github: Reader,
): Promise<ProjectStatusFragment> {
  const what = `The status update ${input.status_update_id}`;
  const { node } = await github.graphql(ProjectStatusUpdateByIdDocument, { id: input.status_update_id });
  const update = found(node && "project" in node ? node : undefined, what);
  requireIn(update.project, input, what);
  return update;
}

export const createStatusUpdate: Handler<"projects_write">["create_project_status_update"] = async (
  input,
  { isStaged, github, interrupted },
) => {
  const { owner: login, project_number: number, status, body, start_date, target_date } = input;
  const [project, { repositoryOwner }] = await Promise.all([
    projectToChange(input, github, isStaged),
    github.graphql(ProjectStatusUpdatesDocument, { login, number, first: interrupted ? MAX_NEWEST : SAME_SECOND }),
  ]);
  const newest = nodesOf(repositoryOwner?.projectV2?.statusUpdates);
  const posted = interrupted && (await findOwnUpdate(newest, input, interrupted, github));
  const undoWith = (update: Draft<ProjectStatusUpdateSummary>): Inverse[] => [
    inverse(
      "projects_write",
      { method: "delete_project_status_update", ...projectNamed(input), status_update_id: update.id },
      deletionPins(update),
    ),
  ];
  if (posted) return { ...landed(posted), undoWith };

  return {
    summary: `Post a status update on ${project.name}`,
    public: project.public,
    target: project.target,
    change: { after: { status, start_date, target_date, body } },
    baseline: timeMark(newest),
    undoWith,
    async commit(writer) {
      const update = { projectId: project.id, status, body, startDate: start_date, targetDate: target_date };
      const reply = await writer.graphql(CreateProjectStatusUpdateDocument, { input: update });
      return returned(reply.createProjectV2StatusUpdate?.statusUpdate);
    },
  };
};

export const deleteStatusUpdate: Handler<"projects_write">["delete_project_status_update"] = async (input, context) => {
  const result = { deleted_status_update_id: input.status_update_id };
  const [project, update] = await Promise.all([
    projectToChange(input, context.github, context.isStaged),
    unlessDeleted(readStatusUpdate(input, context.github), context),
  ]);
  if (!update) return landed(result);
  const { id, status, start_date, target_date, body, creator } = update;
  return {
    summary: `Delete a status update of ${project.name}`,
    public: project.public,
    target: { ...project.target, user: creator?.login },
    change: { before: { status, start_date, target_date, body } },
    pins: deletionPins(update),
    commit: (writer) => writer.graphql(DeleteProjectStatusUpdateDocument, { id }).then(() => result),
  };
};

function deletionPins(update: { id: string } & Partial<Record<(typeof MEMBERS)[number], unknown>>): Pins {
  const values = MEMBERS.map((name) => update[name] ?? null);
  return { [resource.elsewhere("project-status-update", update.id)]: { update: fingerprint(values) } };
}

async function findOwnUpdate(
  newest: ProjectStatusFragment[],
  input: ProjectsWriteInput,
  interrupted: Interrupted,
  github: Reader,
): Promise<ProjectStatusFragment | undefined> {
  const viewer = await readViewer(github);
  const later = newest.filter((update) => isPastTimeMark(update, interrupted));
  const posted = later.findLast(
    (update) =>
      isBy(update, viewer) &&
      MEMBERS.every((name) => input[name] === undefined || isSameText(update[name], input[name])),
  );
  if (!posted && later.length === MAX_NEWEST) throw cannotTell("too many updates have been posted since");
  return posted;
}
