import * as z from "zod";
import { findUser, type User } from "../../world/accounts.ts";
import { sameName } from "../../world/lists.ts";
import { invalid } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { findOrCreateLabels } from "../labels/label.ts";
import { findMilestone } from "../milestones/milestone.ts";
import { canBeAssigned, canTriage, checkEdit, type Edit } from "./edit.ts";
import { findIssueType } from "./issue-type.ts";
import type { Issue } from "./issue.ts";

export const Title = z.union([z.string(), z.int()]).transform(String);

const Suggestible = z.object({ suggest: z.boolean().optional(), rationale: z.string().optional() });

/** The members of an update that can be suggestions. A plain name is none. */
const Intent = Suggestible.catch({});
export const Intents = z.object({
  labels: z.array(Intent).default([]),
  assignees: z.array(Intent).default([]),
  type: Intent,
});

function namesIn(entry: z.ZodType<{ name: string; suggest?: boolean }>): z.ZodType<string[]> {
  return z
    .array(z.union([z.string(), entry]))
    .transform((all) => all.flatMap((one) => (typeof one === "string" ? one : one.suggest ? [] : one.name)));
}

export const LabelNames = namesIn(Suggestible.extend({ name: z.string() }));

export const Logins = namesIn(
  Suggestible.extend({ login: z.string() }).transform(({ login, suggest }) => ({ name: login, suggest })),
);

const TypeName = Suggestible.extend({ value: z.string().nullable() }).transform(({ value, suggest }) =>
  suggest ? undefined : value,
);

/** What both creating and updating an issue take. */
export const Metadata = z.object({
  labels: LabelNames.optional(),
  assignee: z.string().nullish(),
  assignees: Logins.optional(),
  milestone: z.union([z.string(), z.int()]).nullish(),
  type: z.union([z.string(), TypeName]).nullish(),
});

/** Appearance up the names in a request. From someone who may not set them, they are dropped without a word. */
export function resolveMetadata(
  session: Session,
  repository: Repository,
  { labels, assignee, assignees, milestone, type }: z.infer<typeof Metadata>,
  issue?: Issue,
): Edit {
  if (!canTriage(session, repository)) return {};
  const logins = assignees ?? (assignee === undefined ? undefined : assignee ? [assignee] : []);
  const edit = {
    assignees: logins?.map((login) => findAssignable(session, repository, login, issue) ?? refuse("assignees")),
    milestone: milestone == null ? milestone : (findMilestone(repository, milestone) ?? refuse("milestone")),
    issueType: type == null ? type : (findIssueType(repository.owner, type) ?? refuse("type")),
  };
  checkEdit(edit);
  // Last, since it creates the labels that do not exist.
  return { ...edit, labels: labels && findOrCreateLabels(session.world, repository, labels) };
}

export function findAssignable(
  { world }: Session,
  repository: Repository,
  login: string,
  issue?: Issue,
): User | undefined {
  const user = issue?.assignees.find(({ alias }) => sameName(alias, login)) ?? findUser(world, login);
  return user && (issue?.assignees.includes(user) || canBeAssigned(world, user, repository, issue)) ? user : undefined;
}

function refuse(field: string): never {
  throw invalid({ resource: "Issue", field, code: "invalid" });
}
