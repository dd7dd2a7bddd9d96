import { isObject, type JsonObject, type JsonSchema } from "@hubward/core/internal";

/**
 * Keeps the members that `schema` names, in its order, and drops optional ones that are empty. So nothing reaches a
 * model, be it an API URL or a secret, unless a schema asks for it.
 */
export function conform(value: object, { properties = {}, required = [] }: JsonSchema): JsonObject {
  const result: JsonObject = {};
  for (const [name, property] of Object.entries(properties)) {
    const member = conformMember(Reflect.get(value, name), property);
    if (required.includes(name) ? member != null : !isEmpty(member)) result[name] = member;
  }
  return result;
}

function conformMember(value: unknown, schema: JsonSchema): unknown {
  if (Array.isArray(value))
    return value.filter((item) => item != null).map((item) => conformMember(item, schema.items ?? {}));
  // GitHub's own examples quote some numbers, and a client would throw the whole result away for that.
  if (typeof value === "string" && (schema.type === "number" || schema.type === "integer")) {
    return Number.isFinite(Number.parseFloat(value)) ? Number.parseFloat(value) : undefined;
  }
  return isObject(value) && schema.properties ? conform(value, schema) : value;
}

function isEmpty(value: unknown): boolean {
  return value == null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}
