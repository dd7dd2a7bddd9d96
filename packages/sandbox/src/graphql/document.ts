import {
  buildSchema,
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  parse,
  type SelectionSetNode,
  TypeInfo,
  validate,
  visit,
  visitWithTypeInfo,
} from "graphql";
import { LRUCache } from "lru-cache";
import { githubSchema } from "../generated/github-schema.ts";
import { enterpriseVersion, lacksField } from "../world/edition.ts";
import type { World } from "../world/world.ts";

export const schema: GraphQLSchema = buildSchema(githubSchema, { assumeValid: true, noLocation: true });

export interface Checked {
  /** Absent if the text does not parse. */
  document?: DocumentNode;
  errors: readonly GraphQLError[];
}

const checked = new LRUCache<string, Checked>({ max: 200, memoMethod: check });

export function checkDocument(source: string): Checked {
  return checked.memo(source);
}

function check(source: string): Checked {
  try {
    const document = parse(source);
    return { document, errors: validate(schema, document).filter((error) => !isTolerated(error)) };
  } catch (error) {
    return { errors: [error instanceof GraphQLError ? error : new GraphQLError(String(error))] };
  }
}

/** Unlike the specification, GitHub lets fields of two types share a response key: `gh` asks so for `state`. */
function isTolerated({ message }: GraphQLError): boolean {
  return /they return conflicting types/.test(message) && !/different fields|differing arguments/.test(message);
}

/** The names of the fields selected here, through any fragments. */
export function fieldsIn({ selections }: SelectionSetNode, document: DocumentNode, seen = new Set<string>()): string[] {
  return selections.flatMap((selection) => {
    if (selection.kind === Kind.FIELD) return selection.name.value;
    if (selection.kind === Kind.INLINE_FRAGMENT) return fieldsIn(selection.selectionSet, document, seen);
    if (seen.has(selection.name.value)) return [];
    seen.add(selection.name.value);
    return document.definitions
      .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
      .filter((fragment) => fragment.name.value === selection.name.value)
      .flatMap((fragment) => fieldsIn(fragment.selectionSet, document, seen));
  });
}

/** The errors, in GitHub's form, for fields that github.com has and this Enterprise Server lacks. */
export function undefinedFields(document: DocumentNode, world: World): object[] {
  if (!enterpriseVersion(world)) return [];
  const errors: object[] = [];
  const types = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(types, {
    Field({ name: { value: fieldName } }) {
      const typeName = types.getParentType()?.name ?? "";
      const message = `Field '${fieldName}' doesn't exist on type '${typeName}'`;
      if (lacksField(world, typeName, fieldName))
        errors.push({ message, extensions: { code: "undefinedField", typeName, fieldName } });
    },
  });
  visit(document, visitor);
  return errors;
}
