import { type JsonSchema, mapSubschemas } from "@hubward/core/json-schema";
import { BANNER, type Output } from "./output.ts";
import type { ToolSource } from "./tool-sources.ts";
import { declareTypes, pascalCase } from "./typescript.ts";

/** Types for the shared definitions and for each tool, and `Operations`, which pairs them by tool and method. */
export async function generateToolTypes(tools: ToolSource[], definitions: Record<string, JsonSchema>): Promise<Output> {
  // Aliases such as `Owner = string` would only hide the plain type.
  const isScalar = (schema: JsonSchema): boolean => schema.type !== undefined && schema.type !== "object";
  const withScalars = ({ $ref, ...own }: JsonSchema): JsonSchema => {
    const target = definitions[$ref?.replace("#/$defs/", "") ?? ""];
    if (target && isScalar(target)) return withScalars({ ...target, ...own });
    return mapSubschemas({ ...own, ...($ref && { $ref }) }, withScalars);
  };
  const named = [
    ...Object.entries(definitions).filter(([, schema]) => !isScalar(schema)),
    ...tools.flatMap(namedSchemas),
  ];
  return {
    "packages/core/src/generated/types.ts": [
      BANNER,
      await declareTypes(Object.fromEntries(named.map(([name, schema]) => [name, withScalars(schema)]))),
      "type Requiring<Input, Name extends keyof Input> = Input & Required<Pick<Input, Name>>;\n",
      `export interface Operations {\n${tools.map(operations).join("")}}\n`,
    ].join("\n"),
  };
}

function namedSchemas({ name, methods, input, output }: ToolSource): [string, JsonSchema][] {
  const outputs = Object.keys(methods ?? {}).map((method): [string, JsonSchema] => {
    const anyOf = (output.anyOf ?? [output]).filter((branch) => branch["x-methods"]?.includes(method) ?? true);
    if (anyOf.length === 0) throw new Error(`${name}.output.json has no branch for the method ${method}`);
    return [pascalCase(`${name}_${method}_output`), { anyOf }];
  });
  const whole: [string, JsonSchema] = [pascalCase(`${name}_output`), output.anyOf ? { anyOf: output.anyOf } : output];
  return [[pascalCase(`${name}_input`), withDefaultsApplied(input)], ...(methods ? outputs : [whole])];
}

/** A handler sees arguments after normalising, when those with a default are always there. */
function withDefaultsApplied(input: JsonSchema): JsonSchema {
  const defaulted = Object.entries(input.properties ?? {}).filter(([, property]) => property.default !== undefined);
  return { ...input, required: [...(input.required ?? []), ...defaulted.map(([name]) => name)] };
}

function operations({ name, effect, methods }: ToolSource): string {
  const input = pascalCase(`${name}_input`);
  const signature = (prefix: string, required: string[] = []): string => {
    const narrowed =
      required.length > 0 ? `Requiring<${input}, ${required.map((key) => `"${key}"`).join(" | ")}>` : input;
    return `{ writes: ${effect !== "read"}; input: ${narrowed}; output: ${pascalCase(`${prefix}_output`)} }`;
  };
  if (!methods) return `  ${name}: ${signature(name)};\n`;
  const lines = Object.entries(methods).map(
    ([method, { required }]) => `    ${method}: ${signature(`${name}_${method}`, required)};\n`,
  );
  return `  ${name}: {\n${lines.join("")}  };\n`;
}
