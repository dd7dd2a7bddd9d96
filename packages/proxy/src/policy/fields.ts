import { catalogue } from "@hubward/core";
import { isObject, type JsonObject } from "@hubward/core/internal";
import type { ArgumentRule } from "@hubward/core/formats";
import type { Offered } from "../decision/surface.ts";
import { branchesOf } from "../decision/unknown-arguments.ts";

/** Where in one tool's arguments an argument rule acts. */
export interface Reach {
  /** The field itself, as this tool spells it or nests it. */
  own: string[];
  /** Further arguments that carry the same thing. Their values are checked, but they are not required or forbidden. */
  related: string[];
}

/** Each path into a tool's arguments, such as `files` and `files[].path`, with the schemas that describe it. */
type Fields = ReadonlyMap<string, JsonObject[]>;

/** A schema may contain itself. */
const MAX_DEPTH = 6;

const fieldsBySchema = new WeakMap<JsonObject, Fields>();

export function fieldsOf(root: JsonObject): Fields {
  function* walk(schemas: unknown[], path: string, depth: number): Generator<[string, JsonObject[]]> {
    const branches = branchesOf(schemas, root);
    if (branches.length === 0 && path.endsWith("[]")) return;
    yield [path, branches];
    if (depth === MAX_DEPTH) return;
    const items = branches.map((branch) => branch.items);
    yield* walk(items, `${path}[]`, depth + 1);
    for (const [name, member] of membersOf(branches)) yield* walk([member], path ? `${path}.${name}` : name, depth + 1);
  }
  const fields = fieldsBySchema.get(root) ?? new Map(walk([root], "", 0));
  fieldsBySchema.set(root, fields);
  return fields;
}

/** Whether the schema names `field`, or has a free-form object that may hold it, such as a workflow's inputs. */
export function hasField(root: JsonObject, field: string): boolean {
  const fields = fieldsOf(root);
  if (fields.has(field)) return true;
  const isFreeForm = root.additionalProperties ?? (root.properties === undefined && namesIn(fields).length === 0);
  if (isFreeForm && !namesIn(fields).some((name) => fold(name) === fold(field))) return true;
  return namesIn(fields).some((name) => {
    const inner = [name, `${name}[]`].find((parent) => field.startsWith(`${parent}.`));
    const branches = fields.get(inner ?? "") ?? [];
    const isOpen = membersOf(branches).length === 0 || branches.some((branch) => branch.additionalProperties);
    return inner !== undefined && isOpen && !branches.some((branch) => branch.items);
  });
}

/** `siblings` are the rule's argument rules. An argument that one of them names is left to that one. */
export function reachOf(field: string, siblings: ArgumentRule[], tool: Offered): Reach {
  const { github } = tool;
  const schema = checkedSchemaOf(tool);
  const fields = fieldsOf(schema);
  const names = namesIn(fields);
  const spellings = (name: string): string[] => [name, ...(github?.input.properties?.[name]?.["x-aliases"] ?? [])];
  const itself = hasField(schema, field)
    ? [field]
    : names.filter((name) => spellings(name).some((spelling) => fold(spelling) === fold(field)));

  const others = names.filter(
    (name) => !itself.includes(name) && !siblings.some((rule) => isWithin(name, rule)) && holdsScalars(fields, name),
  );
  const word = stem(field.replace(/.*\[\]\./, ""));
  const alike = others.filter((name) => stem(name.replace(/.*\./, "")) === word);
  const changing = others.filter((name) => stem(name) === `add${word}` || (github && isEditOf(word, name)));
  return itself.length > 0
    ? { own: itself, related: [...alike.filter((name) => !/\w\./.test(name)), ...changing] }
    : { own: alike, related: changing };
}

const schemasWithFiles = new WeakMap<JsonObject, JsonObject>();

/** A tool that commits like another is checked as if it had that one's `files`. */
function checkedSchemaOf({ definition: { inputSchema }, github }: Offered): JsonObject {
  const files = catalogue.get(github?.commitsLike ?? "")?.input.properties?.files;
  if (!files) return inputSchema;
  const schema = schemasWithFiles.get(inputSchema) ?? {
    ...inputSchema,
    properties: { ...inputSchema.properties, files },
  };
  schemasWithFiles.set(inputSchema, schema);
  return schema;
}

/** GitHub's tools can change a text by `edits` instead of being given it whole. */
function isEditOf(word: string, name: string): boolean {
  return name.endsWith("edits[].new_text") && (word === "body" || word === "content");
}

function isWithin(name: string, { field, forbidden }: ArgumentRule): boolean {
  return name === field || (forbidden === true && name.startsWith(`${field}[`));
}

function namesIn(fields: Fields): string[] {
  return [...fields.keys()].filter((name) => name !== "" && !name.endsWith("[]"));
}

function holdsScalars(fields: Fields, name: string): boolean {
  return !(fields.get(`${name}[]`) ?? fields.get(name))?.some(({ type }) => type === "object");
}

function membersOf(branches: JsonObject[]): [string, unknown][] {
  return branches.flatMap(({ properties }) => (isObject(properties) ? Object.entries(properties) : []));
}

function fold(name: string): string {
  return name.replaceAll(/[_-]|\[\]/g, "").toLowerCase();
}

/** The same for `path` and `paths`, and for `branch` and `branches`. */
function stem(name: string): string {
  return fold(name).replace(/(?<=ch|sh|x)es$|s$/, "");
}
