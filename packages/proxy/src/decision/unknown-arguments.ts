import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonObject } from "@hubward/core/internal";
import type { Fault } from "@hubward/core/formats";
import { RE2JS } from "re2js";

/** A Hubward server makes a dry run of `confirm: false`, and another would write. The rest mean something to any object. */
const NEVER_UNNAMED = new Set(["confirm", "__proto__", "constructor"]);

export interface Reading {
  /** An object that names its members has no others, unless its schema says so. JSON Schema says the opposite. */
  isStrict: boolean;
  /** Names that a policy goes by, and that must not come in another spelling. */
  guarded?: string[];
}

/**
 * Members and choices that a server's own input schema does not allow, and those that the server may take for another
 * spelling of something that the policy has checked.
 */
export function findUnknownArguments(root: JsonObject, args: JsonObject, { isStrict, guarded = [] }: Reading): Fault[] {
  function visit(schemas: unknown[], value: unknown, path: Fault["path"]): Fault[] {
    const branches = branchesOf(schemas, root);
    const outside = outsideChoices(branches, value, path);
    if (outside.length > 0) return outside;
    if (Array.isArray(value)) {
      return value.flatMap((item, index) =>
        visit(
          branches.map((branch) => itemSchema(branch, index)),
          item,
          [...path, index],
        ),
      );
    }
    if (!isObject(value)) return [];

    const members = branches.map((branch) => branch.properties).filter(isObject);
    const known = [...new Set(members.flatMap((properties) => Object.keys(properties)))];
    return Object.entries(value).flatMap(([name, member]) => {
      const at = [...path, name];
      const own = members.filter((properties) => Object.hasOwn(properties, name)).map((properties) => properties[name]);
      if (own.length > 0) return visit(own, member, at);
      const meant = [...known, ...guarded].find((other) => other !== name && fold(other) === fold(name));
      const stated = branches.flatMap((branch) => schemasForOther(branch, name));
      const isAllowed = stated.length > 0 ? stated.some(Boolean) : allowsUnsaid(name, known, path);
      if (isAllowed && meant === undefined) return visit(stated, member, at);
      return [{ path: at, problem: `is not known (known: ${known.join(", ") || (meant ?? "none")})` }];
    });
  }

  function allowsUnsaid(name: string, known: string[], path: Fault["path"]): boolean {
    // An object that names no members is free-form, such as a workflow's inputs.
    if (known.length === 0 && (path.length > 0 || root.properties === undefined)) return true;
    return !isStrict && !NEVER_UNNAMED.has(name);
  }

  return visit([root], args, []);
}

/** Go's JSON decoder ignores case, and takes `ſ` for `s`. Other servers accept both `noteId` and `note_id`. */
function fold(name: string): string {
  return name
    .normalize("NFKC")
    .replaceAll(/[\s_-]/g, "")
    .toLowerCase();
}

function itemSchema({ prefixItems, items }: JsonObject, index: number): unknown {
  const tuple = prefixItems ?? items;
  return Array.isArray(tuple) && index < tuple.length ? tuple[index] : items;
}

/** What `schema` says of a member that is not among its `properties`. */
function schemasForOther(
  { patternProperties, additionalProperties, unevaluatedProperties }: JsonObject,
  name: string,
): unknown[] {
  const patterns = isObject(patternProperties) ? Object.entries(patternProperties) : [];
  const matching = patterns.filter(([pattern]) => mayMatch(pattern, name)).map(([, schema]) => schema);
  return matching.length > 0 ? matching : [additionalProperties ?? unevaluatedProperties ?? []].flat();
}

/** A pattern that RE2 cannot run in linear time is left to the server. */
function mayMatch(pattern: string, name: string): boolean {
  try {
    return RE2JS.compile(pattern).matcher(name).find();
  } catch {
    return true;
  }
}

function outsideChoices(branches: JsonObject[], value: unknown, path: Fault["path"]): Fault[] {
  // A schema's numbers have been rounded.
  const given = typeof value === "bigint" ? Number(value) : value;
  const typed = branches.filter(
    (branch) => branch.enum ?? ("const" in branch || (branch.type && branch.type !== "null")),
  );
  const choices = typed.flatMap((branch): unknown[] => (Array.isArray(branch.enum) ? branch.enum : [given]));
  if (value === null || typed.length === 0 || choices.some((choice) => isDeepStrictEqual(choice, given))) return [];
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
