import { digest } from "./digest.ts";
import type { JsonObject, JsonSchema } from "./json-schema.ts";
import { parseResourceUri } from "./resource-uri.ts";
import { type Effect, EFFECTS, type OperationFacts, type Tool } from "./tool.ts";
import { parseWebUrl } from "./web-url.ts";

export interface RepositoryName {
  owner: string;
  repo: string;
}

export function splitFullName(fullName: string): RepositoryName {
  const [owner = "", repo = ""] = fullName.split("/");
  return { owner, repo };
}

/** The facts of the method that `args` chooses. */
export function operationOf(tool: Tool, args: JsonObject): OperationFacts {
  return { ...tool, ...tool.methods?.[String(args.method)] };
}

export function effectOf(tool: Tool, args: JsonObject): Effect {
  const { effect, raises } = operationOf(tool, args);
  const raised = raises && Object.entries(raises.when).every(([name, value]) => args[name] === value);
  return raised ? raises.to : effect;
}

/** The most that any call of `tool` can do. */
export function highestEffect(tool: Tool): Effect {
  const possible = [tool, ...Object.values(tool.methods ?? {})].flatMap(({ effect, raises }) => [effect, raises?.to]);
  return EFFECTS.findLast((effect) => possible.includes(effect)) ?? tool.effect;
}

export function repositoryOf(tool: Tool, args: JsonObject): RepositoryName | undefined {
  const link = args[tool.target?.link ?? ""];
  if (typeof link === "string") {
    const address = parseResourceUri(link.trim()) ?? parseWebUrl(link);
    return address && "owner" in address ? { owner: address.owner, repo: address.repo } : undefined;
  }
  const [owner, repo] = tool.target?.repository?.map((name) => args[name]) ?? [];
  return typeof owner === "string" && typeof repo === "string" ? { owner, repo } : undefined;
}

/** The shapes in which the chosen method can answer. */
export function outputsOf(tool: Tool, args: JsonObject): JsonSchema[] {
  return tool.outputs.filter((branch) => branch["x-methods"]?.includes(String(args.method)) ?? true);
}

/** Equal for two normalised calls exactly when they ask for the same thing, confirmed or not, on any page. */
export function callDigest(tool: Tool, { confirm: _confirm, cursor: _cursor, ...args }: JsonObject): string {
  for (const name of tool.target?.repository ?? []) {
    const value = args[name];
    if (typeof value === "string") args[name] = value.toLowerCase();
  }
  for (const [name, { "x-presumed": presumed }] of Object.entries(tool.input.properties ?? {}))
    if (presumed !== undefined) args[name] ??= presumed;
  return digest([tool.name, args]);
}
