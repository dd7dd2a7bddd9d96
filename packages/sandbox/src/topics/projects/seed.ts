import type { ProjectItemSeed, ProjectSeed, ProjectViewSeed, Scenario } from "@hubward/core/formats";
import { at, each, eachEntry, field } from "../../scenario/place.ts";
import { authorOf, named } from "../../scenario/seeding.ts";
import { findAccount } from "../../world/accounts.ts";
import { register } from "../../world/entity.ts";
import { unprocessable } from "../../world/refusal.ts";
import { findRepository } from "../../world/repositories.ts";
import type { Session, World } from "../../world/world.ts";
import { findField as findIssueField } from "../issue-fields/field.ts";
import { type Issue, issuesOf } from "../issues/issue.ts";
import { createField, findField } from "./field.ts";
import { addItem, type Draft, setValue } from "./item.ts";
import { createProject, postStatusUpdate, type Project } from "./project.ts";
import { createView, FIRST_VIEW } from "./view.ts";

const LAYOUTS = { table: "TABLE_LAYOUT", board: "BOARD_LAYOUT", roadmap: "ROADMAP_LAYOUT" } as const;

export function seed({ projects }: Scenario, world: World): void {
  each(projects, (project) => seedProject(project, world));
}

function seedProject(seed: ProjectSeed, world: World): void {
  const owner = at(seed, "owner", () => named(findAccount(world, seed.owner), "user or organization", seed.owner));
  const project = createProject(authorOf(seed, world), owner, seed.title);
  project.shortDescription = seed.description ?? null;
  project.public = seed.public ?? false;
  each(seed.fields, (wanted) => createField(world, project, wanted));
  each(seed.issueFields, (name) => showIssueField(name, project, world));
  each(seed.items, (item) => seedItem(item, project, world));
  each(seed.views, (view) => seedView(view, project, world));
  if (project.views.length === 0) createView(world, project, FIRST_VIEW);
  each(seed.statusUpdates, (update) => postStatusUpdate(authorOf(update, world, project.creator), project, update));
  if (seed.closed) project.closedAt = world.clock.now();
}

function showIssueField(name: string, project: Project, world: World): void {
  const issueField = named(findIssueField(project.owner, name), "issue field", name);
  const { dataType: type, options } = issueField;
  if (type === "multi_select") throw unprocessable("the sandbox's projects have no multi-select fields");
  createField(world, project, {
    name: issueField.name,
    type,
    options: options.map((option) => option.name),
    issueField,
  });
}

function seedItem(seed: ProjectItemSeed, project: Project, world: World): void {
  const session = authorOf(seed, world, project.creator);
  const issue = field(seed, "content", (name) => issueNamed(name, world));
  const draft = field(seed, "draft", (title) => createDraft(session, project, title));
  const content = issue ?? draft;
  if (!content || (issue && draft)) throw unprocessable("an item has either `content` or `draft`");
  const item = addItem(session, project, content);
  eachEntry(seed.fields, (name, value) => {
    const target = named(findField(project, name), "field", name);
    const choice =
      target.options.find((option) => option.name === value) ?? target.iterations.find(({ title }) => title === value);
    setValue(session, item, target, choice?.id ?? value);
  });
  if (seed.archived) item.archivedAt = world.clock.now();
}

function issueNamed(name: string, world: World): Issue {
  const [repositoryName = "", number] = name.split("#");
  const repository = findRepository(world, repositoryName);
  return named(repository && issuesOf(repository).get(Number(number)), "issue or pull request", name);
}

function createDraft({ world, viewer }: Session, { visibleTo }: Project, title: string): Draft {
  return register<Draft>(world, "DraftIssue", { title, author: viewer, createdAt: world.clock.now(), visibleTo });
}

function seedView({ name, layout, filter, fields }: ProjectViewSeed, project: Project, world: World): void {
  const visibleFields = each(fields, (wanted) => named(findField(project, wanted), "field", wanted));
  createView(world, project, { name, layout: LAYOUTS[layout], filter, visibleFields });
}
