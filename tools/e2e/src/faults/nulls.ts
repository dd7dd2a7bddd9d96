import { isObject, type JsonSchema, mapValues } from "@hubward/core/internal";
import type { Exchange } from "@hubward/sandbox";
import {
  type FieldNode,
  getNullableType,
  type GraphQLOutputType,
  isExecutableDefinitionNode,
  isListType,
  isNonNullType,
  Kind,
  parse,
  type SelectionSetNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from "graphql";
import { description, resolve } from "../contract/description.ts";
import { publishedSchema } from "../contract/graphql.ts";
import { findOperation } from "../contract/operations.ts";
import { branchesOf } from "../contract/schemas.ts";

/** A place in a reply that GitHub's descriptions allow to be empty. */
export interface Gap {
  /** The same for every row of a list. */
  place: string;
  /** `absent` is for a member that is not required. */
  may: "null" | "absent";
  /** Whether emptying it hides other gaps. */
  isContainer: boolean;
}

export type Picker = (gap: Gap) => boolean;

/** What the descriptions say of one value. */
interface Shape {
  nullable: boolean;
  optional: boolean;
  member: (name: string) => Shape | undefined;
  item: () => Shape | undefined;
}

/** A reply's JSON, with every gap emptied that `pick` takes. */
export function withGaps(json: unknown, request: Exchange["request"], status: number, pick: Picker): unknown {
  function walk(value: unknown, shape: Shape | undefined, place: string): unknown {
    if (!shape || value === null) return value;
    const isContainer = typeof value === "object";
    if (shape.nullable && pick({ place, may: "null", isContainer })) return null;
    if (shape.optional && pick({ place, may: "absent", isContainer })) return undefined;
    if (Array.isArray(value)) return value.map((item) => walk(item, shape.item(), `${place}[]`));
    return isObject(value)
      ? mapValues(value, (member, name) => walk(member, shape.member(name), `${place}.${name}`))
      : value;
  }

  if (request.url.pathname === "/api/graphql") {
    const body: unknown = JSON.parse(request.body);
    if (!isObject(json) || !isObject(body)) return json;
    const query = String(body.query);
    return { ...json, data: walk(json.data, graphqlShape(query), /^\w+ (\w+)/.exec(query)?.[1] ?? "") };
  }
  const operation = findOperation(request.method, request.url.pathname.slice("/api/v3".length));
  const declared = operation?.responses[status];
  const schema =
    declared && resolve(description().components.responses, declared).content?.["application/json"]?.schema;
  return operation && schema
    ? walk(json, { ...restShape([schema], false), nullable: false }, `${operation.name} `)
    : json;
}

/** In a union, a gap counts only if each branch that knows the member allows it. */
function restShape(schemas: JsonSchema[], optional: boolean): Shape {
  const branches = schemas.flatMap(branchesOf);
  return {
    optional,
    nullable: schemas.every(
      (schema) => (schema.nullable ?? resolve(description().components.schemas, schema).nullable) === true,
    ),
    member(name) {
      const members = branches.map(({ properties }) => properties?.[name]).filter((member) => member !== undefined);
      const required = branches.some((branch) => branch.required?.includes(name));
      return members.length > 0 ? restShape(members, !required) : undefined;
    },
    item() {
      const items = branches.map((branch) => branch.items).filter((item) => item !== undefined);
      return items.length > 0 ? restShape(items, false) : undefined;
    },
  };
}

function graphqlShape(query: string): Shape {
  const document = parse(query);
  const info = new TypeInfo(publishedSchema());
  const types = new Map<FieldNode, GraphQLOutputType | null | undefined>();
  visit(document, visitWithTypeInfo(info, { Field: (field) => void types.set(field, info.getType()) }));
  const definitions = document.definitions.filter(isExecutableDefinitionNode);

  const fieldsOf = (set: SelectionSetNode | undefined): FieldNode[] =>
    (set?.selections ?? []).flatMap((selection) => {
      if (selection.kind === Kind.FIELD) return selection;
      if (selection.kind === Kind.INLINE_FRAGMENT) return fieldsOf(selection.selectionSet);
      return fieldsOf(definitions.find(({ name }) => name?.value === selection.name.value)?.selectionSet);
    });

  const shapeOf = (possible: GraphQLOutputType[], fields: FieldNode[]): Shape => ({
    optional: false,
    nullable: possible.length > 0 && !possible.some(isNonNullType),
    member(key) {
      const selected = fields.filter(({ alias, name }) => (alias ?? name).value === key);
      return shapeOf(
        selected.flatMap((field) => types.get(field) ?? []),
        selected.flatMap((field) => fieldsOf(field.selectionSet)),
      );
    },
    item: () =>
      shapeOf(
        possible.map((type) => getNullableType(type)).flatMap((type) => (isListType(type) ? type.ofType : [])),
        fields,
      ),
  });
  return shapeOf([], fieldsOf(definitions[0]?.selectionSet));
}
