import { readFileSync } from "node:fs";
import { isObject } from "@hubward/core/internal";
import type { Exchange } from "@hubward/sandbox";
import { buildSchema, type GraphQLSchema, parse, validate } from "graphql";

/** Errors of these types are GitHub's answer to a sound request. Any other is the client's or the sandbox's mistake. */
const SOUND_ERRORS = [
  "NOT_FOUND",
  "FORBIDDEN",
  "UNPROCESSABLE",
  "RATE_LIMITED",
  "STALE_DATA",
  "INVALID_CURSOR_ARGUMENTS",
];

let published: GraphQLSchema | undefined;
const faultsByDocument = new Map<string, string[]>();

export function checkGraphql({ method, body }: Exchange["request"], response: Exchange["response"]): string[] {
  const query = memberOf(body, "query");
  if (method !== "POST" || typeof query !== "string") return ["a GraphQL request is a POST of JSON with a query"];
  const faults = faultsByDocument.get(query) ?? documentFaults(query);
  faultsByDocument.set(query, faults);
  if (faults.length > 0 || !response) return faults;

  return [memberOf(response.body.toString(), "errors")]
    .flat()
    .filter(isObject)
    .filter(({ type }) => !SOUND_ERRORS.includes(String(type)))
    .filter(({ extensions }) => !(isObject(extensions) && extensions.code === "undefinedField"))
    .map(({ message }) => `GraphQL error: ${String(message)}`);
}

export function publishedSchema(): GraphQLSchema {
  // The package's index would parse a second, larger form of the schema.
  const file = new URL("../../node_modules/@octokit/graphql-schema/schema.graphql", import.meta.url);
  return (published ??= buildSchema(readFileSync(file, "utf8"), { assumeValid: true, noLocation: true }));
}

function documentFaults(query: string): string[] {
  try {
    return validate(publishedSchema(), parse(query)).map(({ message }) => `invalid GraphQL: ${message}`);
  } catch (error) {
    return [`invalid GraphQL: ${String(error)}`];
  }
}

function memberOf(json: string, name: string): unknown {
  try {
    const value: unknown = JSON.parse(json);
    return isObject(value) ? value[name] : undefined;
  } catch {
    return undefined;
  }
}
