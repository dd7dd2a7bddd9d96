import type { User } from "../../world/accounts.ts";
import { type Entity, isVisible, register, unregister } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { unprocessable } from "../../world/refusal.ts";
import { attached, type Context, type Session } from "../../world/world.ts";
import { fieldValuesOf } from "../issue-fields/value.ts";
import type { Issue } from "../issues/issue.ts";
import type { Field, Iteration, Option } from "./field.ts";
import type { Project } from "./project.ts";

export interface Draft extends Entity<"DraftIssue"> {
  title: string;
  author: User;
  createdAt: Date;
}

export type Value = string | number | Option | Iteration;

export interface Item extends Entity<"ProjectV2Item"> {
  project: Project;
  content: Issue | Draft;
  creator: User;
  values: Map<Field, Value>;
  createdAt: Date;
  updatedAt: Date;
  archivedAt: Date | null;
}

/** Its items, in every project. */
export const itemsOf = attached<Issue | Draft, Item[]>(() => []);

/** Adding what is already there gives the item that it has. */
export function addItem({ world, viewer }: Session, project: Project, content: Issue | Draft): Item {
  const existing = itemsOf(content).find((item) => item.project === project);
  if (existing) return existing;
  const now = world.clock.now();
  const item = register<Item>(world, "ProjectV2Item", {
    project,
    content,
    creator: viewer,
    values: new Map(),
    createdAt: now,
    updatedAt: now,
    archivedAt: null,
    visibleTo: project.visibleTo,
  });
  project.items.push(item);
  itemsOf(content).push(item);
  return item;
}

export function deleteItem({ world }: Session, item: Item): void {
  remove(item.project.items, item);
  remove(itemsOf(item.content), item);
  unregister(world, item);
}

export function contentTypeOf({ content }: Item): "Issue" | "PullRequest" | "DraftIssue" {
  return content.type === "Issue" && content.pull ? "PullRequest" : content.type;
}

/** Someone who cannot see an item's repository learns only that the item is there. */
export function isRedacted({ content }: Item, context: Context): boolean {
  return !isVisible(content, context);
}

/** The value of a field that is not built in. */
export function valueOf({ content, values }: Item, field: Field): Value | undefined {
  if (!field.issueField) return values.get(field);
  const value = content.type === "Issue" ? fieldValuesOf(content).get(field.issueField)?.value : undefined;
  return field.options.find(({ name }) => name === value) ?? value;
}

/** Options and iterations are given by id. `null` clears the field. */
export function setValue({ world }: Session, item: Item, field: Field, given: string | number | null): void {
  if (field.issueField) throw unprocessable("The value of an issue field must be set on the issue");
  const value = suitable(field, given);
  if (given === null) item.values.delete(field);
  else if (value === undefined) throw unprocessable(`The value does not suit the field ${field.name}`);
  else item.values.set(field, value);
  item.updatedAt = world.clock.now();
}

function suitable({ dataType, options, iterations }: Field, given: string | number | null): Value | undefined {
  if (dataType === "text") return typeof given === "string" ? given : undefined;
  if (dataType === "number") return typeof given === "number" ? given : undefined;
  if (dataType === "date")
    return typeof given === "string" && !Number.isNaN(Date.parse(given)) ? given.slice(0, 10) : undefined;
  if (dataType === "single_select" || dataType === "iteration")
    return [...options, ...iterations].find(({ id }) => id === given);
  throw unprocessable(`A field of type ${dataType} cannot be updated`);
}
