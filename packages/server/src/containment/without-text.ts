import { isObject, type JsonObject, type JsonSchema, mapValues, WITHHELD } from "@hubward/core/internal";

/** The members of a preview's target and change that GitHub or a maintainer sets. */
const NOT_THE_AUTHORS = new Set([
  "state",
  "state_reason",
  "user",
  "html_url",
  "labels",
  "assignees",
  "milestone",
  "repository",
]);

/** `object` with a placeholder for each text that its schema marks as other people's. */
export function withoutText(object: JsonObject, schema: JsonSchema): JsonObject {
  return mapValues(object, (member, name) => {
    if (schema.properties) return strip(member, schema.properties[name] ?? {});
    return NOT_THE_AUTHORS.has(name) ? member : strip(member, schema);
  });
}

function strip(value: unknown, schema: JsonSchema): unknown {
  if (Array.isArray(value)) return value.map((item) => strip(item, schema.items ?? schema));
  if (isObject(value)) return withoutText(value, schema);
  return typeof value === "string" && (schema["x-prose"] || schema["x-verbatim"]) ? WITHHELD : value;
}
