import {
  buildSchema,
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  parse,
  type SelectionSetNode,
  validate,
} from "graphql";
import { LRUCache } from "lru-cache";
import { githubSchema } from "../generated/github-schema.ts";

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
    return { document, errors: validate(schema, document) };
  } catch (error) {
    return { errors: [error instanceof GraphQLError ? error : new GraphQLError(String(error))] };
  }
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
