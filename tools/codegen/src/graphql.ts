import { readFileSync } from "node:fs";
import { plugin } from "@graphql-codegen/typescript-operations";
import {
  buildSchema,
  concatAST,
  type DocumentNode,
  getNamedType,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  NoUnusedFragmentsRule,
  parse,
  print,
  separateOperations,
  Source,
  specifiedRules,
  stripIgnoredCharacters,
  validate,
  type ValidationRule,
} from "graphql";
import { BANNER, filesIn, type Output, read } from "./output.ts";

/** A typed document for each operation in the server's `.graphql` files, which share their fragments. */
export async function generateGraphQL(): Promise<Output> {
  const paths = filesIn("packages/server/src").filter((path) => path.endsWith(".graphql"));
  const sources = paths.map((path) => new Source(read(path), path));
  return { "packages/server/src/generated/graphql.ts": await compileOperations(sources) };
}

export async function compileOperations(sources: Source[]): Promise<string> {
  const schema = loadSchema();
  const document = parseValid(schema, sources);
  const types = await plugin(schema, [{ document }], {
    defaultScalarType: "string",
    disableDescriptions: true,
    enumType: "string-literal",
    namingConvention: "keep",
    arrayInputCoercion: false,
    mergeFragmentTypes: true,
  });
  return [
    `${BANNER}import type { GraphQLDocument } from "@hubward/github/internal";`,
    ...(typeof types === "string" ? [types] : [...(types.prepend ?? []), types.content]),
    ...Object.entries(separateOperations(document)).map(([name, operation]) => declareDocument(name, operation)),
  ].join("\n");
}

/** The package's index would also load and build a copy in JSON that is four times the size. */
function loadSchema(): GraphQLSchema {
  const file = new URL("schema.graphql", import.meta.resolve("@octokit/graphql-schema"));
  return buildSchema(readFileSync(file, "utf8"), { assumeValid: true, noLocation: true });
}

function parseValid(schema: GraphQLSchema, sources: Source[]): DocumentNode {
  try {
    const document = concatAST(sources.map((source) => parse(source)));
    const rules = specifiedRules.filter((rule) => rule !== NoUnusedFragmentsRule);
    const errors = validate(schema, document, [...rules, operationsAreNamed, connectionsAreBounded]);
    if (errors.length > 0) throw new Error(errors.map(String).join("\n\n"));
    return document;
  } catch (error) {
    // Only as a string does a syntax error name its file and line.
    throw error instanceof GraphQLError ? new Error(error.toString()) : error;
  }
}

const operationsAreNamed: ValidationRule = (context) => ({
  OperationDefinition(node) {
    if (!node.name) context.reportError(new GraphQLError("An operation needs a name.", { nodes: node }));
  },
});

/** GitHub's own rule, which its schema does not express. Asking only for a count needs no bound. */
const connectionsAreBounded: ValidationRule = (context) => ({
  Field(node) {
    const field = context.getFieldDef();
    if (!field?.args.some(({ name }) => name === "first") || !getNamedType(field.type).name.endsWith("Connection"))
      return;
    const bounds = node.arguments?.filter(({ name }) => name.value === "first" || name.value === "last") ?? [];
    const onlyCounts = node.selectionSet?.selections.every(
      (selection) => selection.kind === Kind.FIELD && selection.name.value.endsWith("Count"),
    );
    const outOfRange = bounds.some(
      ({ value }) => value.kind === Kind.INT && !(Number(value.value) >= 1 && Number(value.value) <= 100),
    );
    if (outOfRange || (bounds.length === 0 && !onlyCounts)) {
      const message = `The connection "${field.name}" needs "first" or "last", from 1 to 100.`;
      context.reportError(new GraphQLError(message, { nodes: node }));
    }
  },
});

function declareDocument(name: string, { definitions }: DocumentNode): string {
  const operations = definitions.filter((definition) => definition.kind === Kind.OPERATION_DEFINITION);
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const text = stripIgnoredCharacters([...operations, ...fragments].map(print).join("\n"));
  const [kind, type] = text.startsWith("query") ? ["query", `${name}Query`] : ["mutation", `${name}Mutation`];
  const value = JSON.stringify({ kind, name, text });
  return `export const ${name}Document: GraphQLDocument<"${kind}", ${type}, ${type}Variables> = ${value};\n`;
}
