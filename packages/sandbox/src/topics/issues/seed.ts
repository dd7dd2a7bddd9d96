import type { IssueSeed, IssueTypeSeed, PullSeed, Scenario } from "@hubward/core/formats";
import { each, field } from "../../scenario/place.ts";
import {
  authorOf,
  checkNew,
  eachOrganization,
  eachRepository,
  named,
  parseTime,
  userNamed,
} from "../../scenario/seeding.ts";
import type { Organization } from "../../world/accounts.ts";
import { register } from "../../world/entity.ts";
import { unique } from "../../world/lists.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type World } from "../../world/world.ts";
import { seedFieldValues } from "../issue-fields/seed.ts";
import { findLabel } from "../labels/label.ts";
import { findMilestoneByTitle } from "../milestones/milestone.ts";
import { seedReactions } from "../reactions/seed.ts";
import { findIssueType, type IssueType, issueTypesOf } from "./issue-type.ts";
import { addComment, closeIssue, createIssue, type Issue, issuesOf, type NewIssue } from "./issue.ts";

/** The issue made from each entry of the scenario, for the topics seeded later. */
export const seededIssues = attached<World, Map<IssueSeed, Issue>>(() => new Map());

export function seed(_: Scenario, world: World): void {
  eachOrganization(world, ({ issueTypes }, owner) => each(issueTypes, (type) => seedType(type, owner, world)));
  eachRepository(world, ({ issues }, repository) => each(issues, (issue) => seedIssue(issue, repository, world)));
}

function seedType({ name, description, color = "gray" }: IssueTypeSeed, owner: Organization, world: World): void {
  checkNew(findIssueType(owner, name), "type", name);
  const fields = { name, description: description ?? null, color, createdAt: world.clock.now() };
  issueTypesOf(owner).push(register<IssueType>(world, "IssueType", fields));
}

function seedIssue(seed: IssueSeed, repository: Repository, world: World): void {
  const issue = createIssue(authorOf(seed, world), repository, openingOf(seed, repository));
  seededIssues(world).set(seed, issue);
  issue.issueType =
    field(seed, "type", (name) => named(findIssueType(repository.owner, name), "issue type", name)) ?? null;
  seedFieldValues(seed.fields, issue, world);
  seedConversation(seed, issue, world);
  if (seed.state === "closed") closeIssue(authorOf({}, world), issue, seed.stateReason);
}

export function openingOf(seed: IssueSeed | PullSeed, repository: Repository): NewIssue {
  field(seed, "number", (number) => checkNew(issuesOf(repository).get(number), "number", number));
  return { title: seed.title, body: seed.body, number: seed.number, createdAt: field(seed, "createdAt", parseTime) };
}

/** What issues and pull requests have in common. */
export function seedConversation(seed: IssueSeed | PullSeed, issue: Issue, world: World): void {
  const { repository } = issue;
  issue.labels = unique(each(seed.labels, (name) => named(findLabel(repository, name), "label", name)));
  issue.assignees = unique(each(seed.assignees, (login) => userNamed(world, login)));
  issue.milestone =
    field(seed, "milestone", (title) => named(findMilestoneByTitle(repository, title), "milestone", title)) ?? null;
  issue.locked = seed.locked ?? false;
  seedReactions(seed.reactions, issue, world);
  each(seed.comments, (comment) =>
    seedReactions(comment.reactions, addComment(authorOf(comment, world), issue, comment.body), world),
  );
}
