import type { Project, ProjectsWriteInput } from "@hubward/core";
import { Failure, invalidArguments, type JsonObject } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import {
  type OpenedProjectFragment,
  type ProjectPlaceFragment,
  ProjectToChangeDocument,
} from "../../generated/graphql.ts";
import type { Draft } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { type Address, findAddress, type ProjectName, toOwnerType } from "./address.ts";

export function toProject(project: Schemas["projects-v2"]): Draft<Project> {
  return { ...project, owner_type: toOwnerType(project.owner.type) };
}

export interface OpenedProject extends OpenedProjectFragment {
  /** "project 1 of acme" */
  name: string;
  address: Address;
  /** The project as the target of a preview. */
  target: JsonObject;
}

/** The project that a write is about. GraphQL finds it without being told what kind of account its owner is. */
export async function projectToChange(
  { owner, project_number }: ProjectName,
  github: Reader,
  isStaged: boolean,
): Promise<OpenedProject> {
  const { repositoryOwner } = await github.graphql(ProjectToChangeDocument, { login: owner, number: project_number });
  const account = found(repositoryOwner, `The user or organization ${owner}`);
  const project = found(account.projectV2, `Project ${project_number} of ${owner}`);
  const name = `project ${project_number} of ${owner}`;
  if (!project.viewerCanUpdate && !isStaged) {
    throw new Failure("forbidden", `This user may read ${name}, but not change it.`, {
      hint: "An admin of the project can grant write access in its settings.",
    });
  }
  const { title, url, creator } = project;
  return {
    ...project,
    name,
    address: await findAddress({ owner, project_number, owner_type: toOwnerType(account.__typename) }, github),
    target: { project: title, project_url: url, project_is_public: project.public, user: creator?.login },
  };
}

type Naming = Pick<ProjectsWriteInput, "owner" | "project_number" | "item_owner" | "item_repo">;

/** How an inverse names the project of a call, and the repository if the call names one. */
export function projectNamed({ owner, project_number, item_owner, item_repo }: Naming): Naming {
  return { owner, project_number, item_owner, item_repo };
}

/** A node id reaches into any project, so what it names is held to whatever the call says of the project. */
export function requireIn({ number, url }: ProjectPlaceFragment, named: Partial<ProjectName>, what: string): void {
  const login = url.split("/").at(-3) ?? "";
  if ((named.project_number ?? number) === number && (named.owner ?? login).toLowerCase() === login.toLowerCase())
    return;
  throw invalidArguments(
    `${what} is not in the project that the call names`,
    "Take the id from projects_list for that project.",
  );
}
