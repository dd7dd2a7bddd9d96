import type { Tool } from "@hubward/core";
import { callDigest, isObject, type JsonObject, repositoryOf } from "@hubward/core/internal";
import type { Intent } from "./change-set.ts";

/** Where a call of one of GitHub's tools lands, as far as its arguments say. */
export function placeOf(tool: Tool, args: JsonObject): Pick<Intent, "repository" | "target"> {
  const home = repositoryOf(tool, args);
  const { number = "", ref = "", path = "" } = tool.target ?? {};
  const parts = [args[ref], args[path]].filter((part) => typeof part === "string");
  const target = typeof args[number] === "number" ? `#${args[number]}` : parts.join(":");
  return { repository: home && `${home.owner}/${home.repo}`, target: target || undefined };
}

/** Names the operation and what it acts on, whatever its other arguments are. */
export function targetKeyOf(tool: Tool, args: JsonObject): string {
  const { repository = [], ref, path, number } = tool.target ?? {};
  const names = ["method", ...repository, ref, path, number].filter((name) => name !== undefined);
  return callDigest(tool, (ref ?? path ?? number) ? Object.fromEntries(names.map((name) => [name, args[name]])) : args);
}

/** A model's claim that the user has agreed is no part of what it wants, and would mislead whoever decides. */
export function withoutConfirm({ confirm: _confirm, ...args }: JsonObject): JsonObject {
  return args;
}

/** The page of what a write has made or changed, if its result names one. */
export function linkIn(result: unknown): string | undefined {
  if (!isObject(result)) return undefined;
  const holders = [result, result.commit, ...Object.values(result)].filter(isObject);
  const links = holders.flatMap((holder) => [holder.html_url, holder.url]);
  return links.filter((link) => typeof link === "string").find((link) => /^https?:\/\/\S{1,2000}$/.test(link));
}
