import { isObject, type JsonObject, type JsonSchema, repositoryOf } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";

/** The repository that a call's arguments name, as `owner/name`. */
export function homeOf({ tool, args }: Call): string | undefined {
  const name = repositoryOf(tool, args);
  return name && `${name.owner}/${name.repo}`;
}

export function repositoryIn(object: JsonObject, schema: JsonSchema): string | undefined {
  const repository = schema["x-repository"]?.split(".").reduce(memberOf, object);
  return typeof repository === "string" ? repository : undefined;
}

/** The author's login; `null` if there is an author but no login; `undefined` if the object has no author. */
export function authorOf(object: JsonObject, schema: JsonSchema): string | null | undefined {
  const path = schema["x-author"]?.split(".");
  if (!path) return undefined;
  const parent = path.slice(0, -1).reduce(memberOf, object);
  const name = path.at(-1) ?? "";
  const login = memberOf(parent, name);
  if (typeof login === "string") return login;
  // A preview's target has no fixed members, and may be a thing that nobody wrote, such as a branch.
  const isFreeForm = path
    .slice(0, -1)
    .reduce((shape: JsonSchema | undefined, step) => shape?.properties?.[step], schema)?.additionalProperties;
  return isFreeForm && !(isObject(parent) && name in parent) ? undefined : null;
}

function memberOf(value: unknown, name: string): unknown {
  return isObject(value) ? value[name] : undefined;
}

/** The project that a call's arguments name, as `project owner/number`. No repository's name has a space. */
export function projectOf({ tool, args }: Call): string | undefined {
  const [owner, number] = tool.target?.project?.map((name) => args[name]) ?? [];
  return typeof owner === "string" && typeof number === "number" ? `project ${owner}/${number}` : undefined;
}
