import type { IssueLink, ProjectItemValue } from "@hubward/core";
import { isObject, type JsonObject } from "@hubward/core/internal";
import type { Draft } from "../../operation.ts";

/** These hold issues and pull requests, which have authors and repositories of their own. */
const LINKING = new Set<unknown>(["parent_issue", "linked_pull_requests"]);

/** Where the readable form of a value is, for each kind that is an object. */
const TEXT_MEMBERS = ["raw", "full_name", "login", "reviewer", "title", "name"];

/** GitHub describes a field's value only by example, so nothing about its shape is taken for granted. */
export function toItemValue({ id, name, data_type, value }: JsonObject): Draft<ProjectItemValue> {
  const field = { id: Number(id), name: textOf(name), data_type: textOf(data_type) };
  return LINKING.has(data_type)
    ? { ...field, links: [value].flat().filter(isObject).flatMap(toLink) }
    : { ...field, value: textOf(value) };
}

function textOf(value: unknown): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  if (!isObject(value)) return "";
  if ("total" in value) return `${textOf(value.completed)} of ${textOf(value.total)}`;
  return textOf(TEXT_MEMBERS.map((member) => value[member]).find((text) => text != null));
}

function toLink({ number, title, state, html_url: url, user }: JsonObject): Draft<IssueLink>[] {
  if (typeof number !== "number" || typeof url !== "string") return [];
  const author = isObject(user) ? { login: textOf(user.login) } : undefined;
  return [{ number, title: textOf(title), state: textOf(state), url, repository: repositoryAt(url), user: author }];
}

/** The `owner/name` in the web address of an issue or pull request. */
export function repositoryAt(url: string): string {
  return url.split("/").slice(-4, -2).join("/");
}
