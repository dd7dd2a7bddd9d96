import { isObject, type JsonSchema, mapValues } from "@hubward/core/internal";
import { Ajv, type ValidateFunction } from "ajv";
import { description, resolve } from "./description.ts";

const ajv = new Ajv({
  strict: false,
  meta: false,
  validateSchema: false,
  validateFormats: false,
  inlineRefs: false,
  code: { optimize: false },
});
const added = new Set<string>();
const validators = new WeakMap<JsonSchema, ValidateFunction>();

/** How `value` breaks one of the description's schemas. */
export function schemaFaults(schema: JsonSchema, value: unknown): string[] {
  const validate = validators.get(schema) ?? ajv.compile(toJsonSchema(schema));
  validators.set(schema, validate);
  if (validate(value)) return [];
  return [...new Set(validate.errors?.map(({ instancePath, message }) => `${instancePath} ${message}`.trim()))];
}

/** The members of `value`, at any depth, that the schema does not name. It allows them, but GitHub ignores them. */
export function undeclaredKeys(schemas: JsonSchema[], value: unknown, path = ""): string[] {
  const branches = schemas.flatMap(branchesOf);
  if (Array.isArray(value)) {
    const items = branches.map((branch) => branch.items).filter((item) => item !== undefined);
    return value.flatMap((item, index) => undeclaredKeys(items, item, `${path}/${index}`));
  }
  const isFreeForm =
    branches.some((branch) => branch.additionalProperties) || !branches.some((branch) => branch.properties);
  if (!isObject(value) || isFreeForm) return [];
  return Object.entries(value).flatMap(([key, member]) => {
    const declared = branches
      .flatMap(({ properties = {} }) => Object.entries(properties))
      .filter(([name]) => name === key)
      .map(([, schema]) => schema);
    return declared.length > 0 ? undeclaredKeys(declared, member, `${path}/${key}`) : [`${path}/${key}`];
  });
}

/** `schema`, and all that it refers to or combines. */
export function branchesOf(schema: JsonSchema): JsonSchema[] {
  if (schema.$ref !== undefined) return branchesOf(resolve(description().components.schemas, schema));
  return [schema, ...[schema.anyOf, schema.oneOf, schema.allOf].flat().filter(isObject).flatMap(branchesOf)];
}

/** Turns OpenAPI 3.0's dialect into Ajv's, and hands Ajv only the components that are reached. */
function toJsonSchema(schema: JsonSchema): JsonSchema {
  const { $ref, nullable, discriminator: _, properties, oneOf, ...rest } = schema;
  // Many a `oneOf` has branches so loose that every value fits several, and so none could pass.
  const keywords = oneOf === undefined ? rest : { ...rest, allOf: [rest.allOf ?? [], { anyOf: oneOf }].flat() };
  const converted: JsonSchema =
    $ref === undefined
      ? {
          ...mapValues(keywords, convertSubschemas),
          ...(properties && { properties: mapValues(properties, toJsonSchema) }),
        }
      : { $ref: addComponent($ref) };
  return nullable ? { if: { type: "null" }, else: converted } : converted;
}

function convertSubschemas(value: unknown, keyword: string): unknown {
  if (!["items", "additionalProperties", "not", "anyOf", "allOf"].includes(keyword)) return value;
  return Array.isArray(value)
    ? value.filter(isObject).map(toJsonSchema)
    : isObject(value)
      ? toJsonSchema(value)
      : value;
}

function addComponent($ref: string): string {
  const name = $ref.slice($ref.lastIndexOf("/") + 1);
  if (!added.has(name)) {
    added.add(name);
    ajv.addSchema(toJsonSchema(resolve(description().components.schemas, { $ref })), name);
  }
  return name;
}
