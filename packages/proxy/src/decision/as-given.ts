// For calls that are passed on as they were typed, to a server that may read a spelling in either way.
import { isDeepStrictEqual } from "node:util";
import { normalise } from "@hubward/core";
import { isObject, type JsonObject, mapValues, withRepositorySpellings } from "@hubward/core/internal";
import type { Fault } from "@hubward/core/formats";
import type { Offered } from "./surface.ts";

/** `given` with each value in its clean form, unless all are so already. */
export function cleanForm(given: JsonObject, clean: JsonObject): JsonObject | undefined {
  const meant = mapValues(given, (value, name) => (Object.hasOwn(clean, name) ? clean[name] : value));
  return isDeepStrictEqual(meant, given) ? undefined : meant;
}

/** A repository must be named plainly: `acme/app` in the place of `repo` would lead a URL to another one. */
export function findUnplainRepository(given: JsonObject, clean: JsonObject): Fault[] {
  const places = Object.keys(clean).filter((name) => /^(?:\w+_)?(?:owner|repo)$|^org(?:anization)?$/.test(name));
  const isRespelt = (name: string): boolean => Boolean(given[name]) && String(given[name]) !== clean[name];
  return places.filter(isRespelt).map((name) => ({
    path: [name],
    problem: `must be written as ${JSON.stringify(clean[name])}`,
  }));
}

const REPOSITORY = { properties: { owner: { type: "string" }, repo: { type: "string" } } } as const;

/** What an embedder's tool would read otherwise than the policy, which lacks the tool's whole schema. */
export function findEmbeddedSpellings({ definition }: Offered, given: JsonObject): Fault[] {
  const { properties = {} } = definition.inputSchema;
  const lists = Object.entries(properties).filter(
    ([name, schema]) => isObject(schema) && schema.type === "array" && given[name] && !Array.isArray(given[name]),
  );
  const repository = properties.owner && properties.repo ? { owner: given.owner, repo: given.repo } : {};
  const { args } = normalise({ input: withRepositorySpellings(REPOSITORY) }, repository);
  return [
    ...lists.map(([name]) => ({ path: [name], problem: "must be a list" })),
    ...findUnplainRepository(given, args),
  ];
}
