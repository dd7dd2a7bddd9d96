import type { ProjectStatusUpdateSeed } from "@hubward/core/formats";
import type { Account, User } from "../../world/accounts.ts";
import { type Entity, isVisible, register } from "../../world/entity.ts";
import { checkBodyLength, forbidden, unprocessable } from "../../world/refusal.ts";
import { type Level, notAccessible, passesPermissions, passesScopes } from "../../world/tokens.ts";
import { attached, type Context, type Session } from "../../world/world.ts";
import { addBuiltInFields, type Field } from "./field.ts";
import type { Item } from "./item.ts";
import type { View } from "./view.ts";

export interface Project extends Entity<"ProjectV2"> {
  owner: Account;
  number: number;
  title: string;
  shortDescription: string | null;
  public: boolean;
  creator: User;
  fields: Field[];
  items: Item[];
  views: View[];
  /** The number of the last view made, which is not used again. */
  viewsMade: number;
  statusUpdates: StatusUpdate[];
  createdAt: Date;
  updatedAt: Date;
  closedAt: Date | null;
}

export interface StatusUpdate extends Entity<"ProjectV2StatusUpdate"> {
  project: Project;
  creator: User;
  body: string | null;
  status: ProjectStatusUpdateSeed["status"] | null;
  startDate: string | null;
  targetDate: string | null;
  createdAt: Date;
}

const projectsOf = attached<Account, Project[]>(() => []);

export function visibleProjects(owner: Account, context: Context): Project[] {
  return projectsOf(owner).filter((project) => isVisible(project, context));
}

export function isInsider(user: User | undefined, owner: Account): boolean {
  return user !== undefined && (owner.type === "Organization" ? owner.roles.has(user) : owner === user);
}

export function authorizeChange({ viewer }: Session, owner: Account): void {
  if (!passesScopes(viewer.token, "project"))
    throw forbidden("Your token has not been granted the required scopes: ['project']");
  if (!isPermitted(viewer, owner, "write")) throw notAccessible(viewer.token);
  if (!isInsider(viewer, owner))
    throw forbidden(`${viewer.login} does not have the correct permissions to change this project`);
}

export function createProject({ world, viewer }: Session, owner: Account, title: string): Project {
  if (title.trim() === "") throw unprocessable("Title can't be blank");
  const now = world.clock.now();
  const project: Project = register<Project>(world, "ProjectV2", {
    owner,
    number: projectsOf(owner).length + 1,
    title,
    shortDescription: null,
    public: false,
    creator: viewer,
    fields: [],
    items: [],
    views: [],
    viewsMade: 0,
    statusUpdates: [],
    createdAt: now,
    updatedAt: now,
    closedAt: null,
    visibleTo: (context) => canSee(context.viewer, project),
  });
  addBuiltInFields(world, project);
  projectsOf(owner).push(project);
  return project;
}

function canSee(user: User | undefined, project: Project): boolean {
  if (project.public || !user) return project.public;
  const { owner } = project;
  return (
    passesScopes(user.token, "project", "read:project") && isPermitted(user, owner, "read") && isInsider(user, owner)
  );
}

/** There is a permission for an organization's projects, and none for a user's. */
function isPermitted({ token }: User, owner: Account, level: Level): boolean {
  return owner.type === "Organization"
    ? passesPermissions(token, level, "organization_projects")
    : token.type === "classic";
}

export function postStatusUpdate(
  { world, viewer }: Session,
  project: Project,
  {
    body = null,
    status = null,
    startDate = null,
    targetDate = null,
  }: Partial<Pick<StatusUpdate, "body" | "status" | "startDate" | "targetDate">>,
): StatusUpdate {
  checkBodyLength("ProjectV2StatusUpdate", body);
  const update = register<StatusUpdate>(world, "ProjectV2StatusUpdate", {
    project,
    creator: viewer,
    body,
    status,
    startDate,
    targetDate,
    createdAt: world.clock.now(),
    visibleTo: project.visibleTo,
  });
  project.statusUpdates.push(update);
  return update;
}
