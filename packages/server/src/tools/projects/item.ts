import type { ProjectItem, ProjectItemContent } from "@hubward/core";
import { type JsonObject, resource } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";
import { labelNames } from "../issues/issue.ts";
import type { Address } from "./address.ts";
import { repositoryAt, toItemValue } from "./item-value.ts";

type RawItem = Schemas["projects-v2-item-with-content"];
type RawContent = NonNullable<Schemas["projects-v2-item-simple"]["content"]>;

export type Item = Draft<ProjectItem>;

export async function readItem(
  { path, params }: Address,
  item_id: number,
  fields: string[] | undefined,
  github: Reader,
): Promise<Item> {
  return toItem(await github.rest(`GET ${path}/items/{item_id}`, { ...params, item_id, fields }));
}

export function toItem({ content, fields, creator, ...item }: RawItem): Item {
  return {
    ...item,
    creator: creator?.login,
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- GitHub describes this member only where an item is added
    content: content && toContent(content as RawContent),
    // The title field only repeats the content's title.
    fields: fields?.filter(({ data_type }) => data_type !== "title").map(toItemValue),
  };
}

function toContent(content: RawContent): Draft<ProjectItemContent> {
  const author = content.user?.login;
  if (!("html_url" in content)) return { ...content, author };
  return {
    ...content,
    author,
    draft: content.draft || undefined,
    repository: repositoryAt(content.html_url),
    assignees: content.assignees?.map(({ login }) => login),
    labels: labelNames(content.labels),
    milestone: content.milestone?.title,
  };
}

/** Names an item in our own words: "acme/app#7". */
export function nameOf({ id, content, content_type }: Item): string {
  return content?.repository
    ? `${content.repository}#${content.number}`
    : `${content_type === "DraftIssue" ? "draft" : "item"} ${id}`;
}

export function itemResource({ id }: Pick<Item, "id">): string {
  return resource.elsewhere("project-item", id);
}

/** An item as the target of a preview, in the project that `project` describes. */
export function targetOf({ content }: Pick<Item, "content">, project: JsonObject): JsonObject {
  const { repository, number, title, state, author, html_url } = content ?? {};
  return { ...project, repository, number, title, state, user: author, html_url };
}
