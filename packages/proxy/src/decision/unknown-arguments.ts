import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonObject } from "@hubward/core/internal";
import type { Fault } from "@hubward/core/formats";

/**
 * Members and choices that a server's own input schema does not name. A server may ignore such a thing, or take it for
 * another spelling of something that the policy has checked.
 */
export function findUnknownArguments(root: JsonObject, args: JsonObject): Fault[] {
  function visit(schemas: unknown[], value: unknown, path: Fault["path"]): Fault[] {
    const branches = branchesOf(schemas, root);
    const outside = outsideChoices(branches, value, path);
    if (outside.length > 0) return outside;
    if (Array.isArray(value)) {
      const items = branches.map((branch) => branch.items);
      return value.flatMap((item, index) => visit(items, item, [...path, index]));
    }
    if (!isObject(value)) return [];

    const members = branches.map((branch) => branch.properties).filter(isObject);
    const others = branches.map((branch) => branch.additionalProperties).filter(Boolean);
    // An inner object that names no members is free-form, such as a workflow's inputs.
    const isOpen = others.length > 0 || (path.length > 0 && members.length === 0);
    const known = [...new Set(members.flatMap((properties) => Object.keys(properties)))];
    const folded = new Set(known.map((name) => name.toLowerCase()));
    return Object.entries(value).flatMap(([name, member]) => {
      const own = members.filter((properties) => Object.hasOwn(properties, name)).map((properties) => properties[name]);
      if (own.length > 0) return visit(own, member, [...path, name]);
      if (isOpen && !folded.has(name.toLowerCase())) return visit(others, member, [...path, name]);
      return [{ path: [...path, name], problem: `is not known (known: ${known.join(", ") || "none"})` }];
    });
  }
  return visit([root], args, []);
}

function outsideChoices(branches: JsonObject[], value: unknown, path: Fault["path"]): Fault[] {
  const typed = branches.filter((branch) => branch.enum ?? (branch.type && branch.type !== "null"));
  const choices = typed.flatMap((branch): unknown[] => (Array.isArray(branch.enum) ? branch.enum : [value]));
  if (value === null || typed.length === 0 || choices.some((choice) => isDeepStrictEqual(choice, value))) return [];
  return [{ path, problem: `must be one of ${choices.join(", ")}` }];
}

/** `schemas`, and all that they combine or refer to. */
export function branchesOf(schemas: unknown[], root: JsonObject): JsonObject[] {
  const branches = new Set(schemas.filter(isObject));
  for (const { $ref, anyOf, oneOf, allOf } of branches) {
    for (const branch of [resolve($ref, root), anyOf, oneOf, allOf].flat()) if (isObject(branch)) branches.add(branch);
  }
  return [...branches];
}

function resolve(reference: unknown, root: JsonObject): unknown {
  if (typeof reference !== "string" || !reference.startsWith("#")) return undefined;
  return reference
    .split("/")
    .slice(1)
    .reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), root);
}
