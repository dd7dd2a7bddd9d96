import type {
  IssueProjectItemsArgs,
  ProjectV2ItemFieldValueByNameArgs,
  ProjectV2ItemsArgs,
  ProjectV2OwnerProjectsV2Args,
  ProjectV2OwnerProjectV2Args,
  ProjectV2StatusUpdatesArgs,
} from "@octokit/graphql-schema";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { Account } from "../../world/accounts.ts";
import { isVisible } from "../../world/entity.ts";
import { sameName, sortedBy } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import { webUrl } from "../../world/urls.ts";
import { actor } from "../accounts/account.ts";
import type { Issue } from "../issues/issue.ts";
import { conversationOf, type PullRequest } from "../pulls/pull.ts";
import { type Field, isCompleted, startDayOf } from "./field.ts";
import { itemPasses, projectPasses } from "./filter.ts";
import { contentTypeOf, isRedacted, type Item, itemsOf, valueOf } from "./item.ts";
import { isInsider, type Project, type StatusUpdate, visibleProjects } from "./project.ts";
import { ownerPath } from "./render.ts";
import type { View } from "./view.ts";

const ITEM_TYPES = { Issue: "ISSUE", PullRequest: "PULL_REQUEST", DraftIssue: "DRAFT_ISSUE" };

const pathOf = ({ owner, number }: Project): string => `${ownerPath(owner)}/projects/${number}`;

export const graphql: Resolvers[] = [
  resolvers<Account>(["User", "Organization"], {
    projectV2: (owner, { number }: ProjectV2OwnerProjectV2Args, session) =>
      found(
        visibleProjects(owner, session).find((project) => project.number === number),
        `Could not resolve to a ProjectV2 with the number ${number}.`,
      ),
    projectsV2: (owner, { query }: ProjectV2OwnerProjectsV2Args, session) =>
      visibleProjects(owner, session)
        .filter((project) => projectPasses(project, query ?? ""))
        .toReversed(),
  }),

  resolvers<Issue | PullRequest>(["Issue", "PullRequest"], {
    projectItems: (node, { includeArchived }: IssueProjectItemsArgs, session) =>
      itemsOf(conversationOf(node)).filter(
        (item) => isVisible(item, session) && (includeArchived === true || !item.archivedAt),
      ),
  }),

  // The schema still has classic projects, of which there are none. Nor is a project ever linked to a repository.
  resolvers(["Issue", "PullRequest"], { projectCards: () => [] }),
  resolvers(["Repository", "Organization", "User"], { projects: () => [] }),
  resolvers("Repository", { projectsV2: () => [] }),

  resolvers<Project>("ProjectV2", {
    resourcePath: pathOf,
    url: (project, _, session) => webUrl(session, pathOf(project)),
    closed: ({ closedAt }) => closedAt !== null,
    viewerCanUpdate: ({ owner }, _, { viewer }) => isInsider(viewer, owner),
    items: ({ items }, { query, archivedStates }: ProjectV2ItemsArgs, session) =>
      items.filter(
        (item) =>
          archivedStates?.includes(item.archivedAt ? "ARCHIVED" : "NOT_ARCHIVED") !== false &&
          itemPasses(item, session, query ?? ""),
      ),
    statusUpdates: ({ statusUpdates }, { orderBy }: ProjectV2StatusUpdatesArgs) =>
      sortedBy(statusUpdates, ({ createdAt }) => createdAt, orderBy?.direction),
  }),

  resolvers<Project | Item | StatusUpdate>(["ProjectV2", "ProjectV2Item", "ProjectV2StatusUpdate"], {
    creator: ({ creator }) => actor(creator),
  }),

  resolvers<Item>("ProjectV2Item", {
    type: (item, _, session) => (isRedacted(item, session) ? "REDACTED" : ITEM_TYPES[contentTypeOf(item)]),
    isArchived: ({ archivedAt }) => archivedAt !== null,
    fieldValueByName(item, { name }: ProjectV2ItemFieldValueByNameArgs) {
      const field = item.project.fields.find((one) => sameName(one.name, name));
      if (field && field.dataType !== "single_select")
        throw new Error("The sandbox implements ProjectV2Item.fieldValueByName only for single-select fields.");
      const option = field?.options.find((one) => one === valueOf(item, field));
      return option && { type: "ProjectV2ItemFieldSingleSelectValue", optionId: option.id, name: option.name, field };
    },
    content(item, _, session) {
      if (isRedacted(item, session)) return null;
      return item.content.type === "Issue" ? (item.content.pull ?? item.content) : item.content;
    },
  }),

  resolvers<Field>(["ProjectV2Field", "ProjectV2SingleSelectField", "ProjectV2IterationField"], {
    dataType: ({ dataType }) => dataType.toUpperCase(),
    isIssueField: ({ issueField }) => issueField !== null,
  }),

  resolvers<Field>("ProjectV2IterationField", {
    configuration: (field) => ({
      duration: field.duration,
      startDay: startDayOf(field),
      iterations: field.iterations.filter((iteration) => !isCompleted(iteration)),
      completedIterations: field.iterations.filter(isCompleted),
    }),
  }),

  resolvers<View>("ProjectV2View", { configuration: ({ visibleFields }) => ({ visibleFields }) }),
];
