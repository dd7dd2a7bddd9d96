import type { ProjectItemContent, ProjectItemReference, ProjectsWriteInput } from "@hubward/core";
import { Failure, invalidArguments, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { ProjectContentDocument, ProjectItemByIdDocument } from "../../generated/graphql.ts";
import type { Draft } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { nodesOf } from "../shared/lists.ts";
import { type Item, readItem } from "./item.ts";
import type { OpenedProject } from "./project.ts";

export interface Candidate {
  nodeId: string;
  type: "issue" | "pull_request";
  content: Draft<ProjectItemContent>;
  /** Its item in the project, if it has one. */
  item?: { id: string; fullDatabaseId: string | null };
}

/** An issue or pull request, and whether it is in the project. */
export async function readCandidate(
  name: RepositoryName & { number: number },
  project: OpenedProject,
  github: Reader,
  after?: string | null,
): Promise<Candidate> {
  const { repository } = await github.graphql(ProjectContentDocument, { ...name, after });
  const { __typename, id, title, url, closed, author, projectItems } = found(
    repository?.issueOrPullRequest,
    `${name.owner}/${name.repo}#${name.number}`,
  );
  const item = nodesOf(projectItems).find((membership) => membership.project.id === project.id);
  if (!item && projectItems?.pageInfo.hasNextPage)
    return readCandidate(name, project, github, projectItems.pageInfo.endCursor);
  return {
    nodeId: id,
    type: __typename === "Issue" ? "issue" : "pull_request",
    content: {
      repository: repository?.nameWithOwner,
      number: name.number,
      title,
      state: closed ? "closed" : "open",
      author: author?.login,
      html_url: url,
    },
    item,
  };
}

/** The item that a reference names, with the values of `fields`. Where it names one in several ways, they must agree. */
export async function findItem(
  reference: ProjectItemReference,
  fields: string[] | undefined,
  project: OpenedProject,
  github: Reader,
): Promise<Item> {
  const { item_id, node_id, item_owner: owner, item_repo: repo, issue_number: number } = reference;
  const ids = await Promise.all([
    node_id && idOfNode(node_id, project, github),
    owner && repo && number && idOfContent({ owner, repo, number }, project, github),
  ]);
  const [id, ...others] = new Set([item_id, ...ids].filter((value) => typeof value === "number"));
  if (id === undefined)
    throw invalidArguments("An item needs `item_id`, `node_id`, or `item_owner`, `item_repo` and `issue_number`");
  if (others.length > 0) throw invalidArguments("The ids and the number given for one item name different items");
  return readItem(project.address, id, fields, github);
}

async function idOfNode(id: string, project: OpenedProject, github: Reader): Promise<number> {
  const { node } = await github.graphql(ProjectItemByIdDocument, { id });
  const isOurs = node && "project" in node && node.project.id === project.id;
  return Number(found(isOurs ? node.fullDatabaseId : undefined, `The item ${id} of ${project.name}`));
}

async function idOfContent(
  name: RepositoryName & { number: number },
  project: OpenedProject,
  github: Reader,
): Promise<number> {
  const { item } = await readCandidate(name, project, github);
  if (item) return Number(item.fullDatabaseId);
  throw new Failure("not_found", `${name.owner}/${name.repo}#${name.number} is not in ${project.name}.`, {
    hint: "Add it first, with the method add_project_item.",
  });
}

/** The one item that a call's own arguments name. */
export function referenceIn(input: ProjectsWriteInput): ProjectItemReference {
  return { ...input, issue_number: input.issue_number ?? input.pull_request_number };
}
