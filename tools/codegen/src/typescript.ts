import { type JsonSchema, mapSubschemas, mapValues } from "@hubward/core/json-schema";
import { compile } from "json-schema-to-typescript";

/** One exported type for each of `definitions`, which refer to each other as `#/$defs/Name`. */
export async function declareTypes(definitions: Record<string, JsonSchema>): Promise<string> {
  const $defs = mapValues(definitions, (schema, title) => {
    const bare = withBareReferences(schema);
    return { ...(bare.$ref === undefined ? bare : { allOf: [bare] }), title };
  });
  const root: object = structuredClone({ type: "object", $defs });
  const declarations = await compile(root, "Root", {
    additionalProperties: false,
    bannerComment: "",
    ignoreMinAndMaxItems: true,
    unreachableDefinitions: true,
    $refOptions: { resolve: { http: false, file: false } },
    style: { printWidth: 120 },
  });
  return declarations
    .replace(/^export interface Root \{\}\n/m, "")
    .replaceAll(/^ \* This interface was referenced by .*\n.*\n/gm, "")
    .replaceAll(/^ \*\n(?= \*\/)/gm, "")
    .replaceAll(/^\/\*\*\n \*\/\n/gm, "");
}

/** A `$ref` with siblings would come out as a numbered copy of its target. One that adds members is an intersection. */
function withBareReferences({ $ref, ...siblings }: JsonSchema): JsonSchema {
  const own = mapSubschemas(siblings, withBareReferences);
  if ($ref === undefined) return own;
  return own.properties ? { allOf: [{ $ref }, { ...own, type: "object" }] } : { $ref };
}

/** `close_issue` or `close-issue` as `CloseIssue`. */
export function pascalCase(name: string): string {
  return name.replaceAll(/(?:^|[_-])(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** `close_issue` as `closeIssue`. */
export function camelCase(name: string): string {
  return pascalCase(name).replace(/^\w/, (letter) => letter.toLowerCase());
}
