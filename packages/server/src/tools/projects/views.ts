import type { ProjectView } from "@hubward/core";
import type { Reader } from "@hubward/github";
import {
  ProjectViewByIdDocument,
  ProjectViewsDocument,
  type ProjectViewSettingsFragment,
} from "../../generated/graphql.ts";
import type { Draft, Handler } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { connectionList, mapList, nodesOf } from "../shared/lists.ts";
import type { ProjectName } from "./address.ts";
import { MAX_NEWEST } from "./own.ts";
import { eitherWay } from "./paging.ts";
import { requireIn } from "./project.ts";

export type RawView = ProjectViewSettingsFragment;

export const listViews: Handler<"projects_list">["list_project_views"] = async (
  { owner: login, project_number: number },
  { github, page },
) => {
  const { repositoryOwner } = await github.graphql(ProjectViewsDocument, { login, number, ...eitherWay(page) });
  return mapList(connectionList(found(repositoryOwner?.projectV2, `Project ${number} of ${login}`).views), toView);
};

/** Views are in the order of their tabs, and a new one is put last. */
export async function readViews(
  { owner: login, project_number: number }: ProjectName,
  github: Reader,
): Promise<RawView[]> {
  const { repositoryOwner } = await github.graphql(ProjectViewsDocument, { login, number, last: MAX_NEWEST });
  return nodesOf(repositoryOwner?.projectV2?.views);
}

export async function readView(input: Partial<ProjectName> & { view_id: string }, github: Reader): Promise<RawView> {
  const what = `The view ${input.view_id}`;
  const { node } = await github.graphql(ProjectViewByIdDocument, { id: input.view_id });
  const view = found(node && "project" in node ? node : undefined, what);
  requireIn(view.project, input, what);
  return view;
}

export function toView(view: RawView): Draft<ProjectView> {
  return {
    ...view,
    layout: view.layout.replace("_LAYOUT", "").toLowerCase(),
    visible_fields: nodesOf(view.configuration.visibleFields).flatMap(({ databaseId }) => databaseId ?? []),
  };
}
